//! Putting the styles, the scripts and the WebAssembly into the page's HTML.

use std::{fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::{Result, wasm::Compiled};

pub fn assemble(page: &Path, compiled: &Compiled) -> Result<String> {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&compiled.wasm, 6);
    let parts = [
        ("style", "", read(&page.join("style.css"))?),
        ("script", r#" id="wasm" type="text/plain""#, BASE64_STANDARD.encode(deflated)),
        ("script", r#" id="glue""#, compiled.glue.clone()),
        ("script", r#" id="worker" type="text/plain""#, read(&page.join("worker.js"))?),
        ("script", r#" type="importmap""#, import_map(&page.join("modules"))?),
        ("script", r#" type="module""#, r#"import "playground/main.js";"#.into()),
    ];
    let mut elements = String::new();
    for (tag, attributes, text) in parts {
        if text.contains(&format!("</{tag}")) {
            return Err(format!("the text of <{tag}{attributes}> would end its own element").into());
        }
        elements += &format!("<{tag}{attributes}>{text}</{tag}>\n");
    }
    Ok(read(&page.join("index.html"))?.replacen("</head>", &(elements + "</head>"), 1))
}

/// Each module as a `data:` URL. Nothing is relative to such a URL, so imports get bare names.
fn import_map(folder: &Path) -> Result<String> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let source = read(&entry.path())?.replace(r#" from "./"#, r#" from "playground/"#);
        let name = entry.file_name();
        let source = BASE64_STANDARD.encode(source);
        let name = name.display();
        entries.push(format!(r#""playground/{name}": "data:text/javascript;base64,{source}""#));
    }
    entries.sort();
    Ok(format!(r#"{{"imports": {{{}}}}}"#, entries.join(",\n")))
}

fn read(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path)
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?)
}
