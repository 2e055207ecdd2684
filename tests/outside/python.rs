//! What a script reads: the facts as JSON, and the cells as an array.

use crate::command::documents;
use crate::support::folder::Folder;

#[test]
#[ignore = "needs Python"]
fn a_name_stays_text_in_json() {
    let (folder, name) = (Folder::new(), "a\"b\\c\n\u{1b}é😀");
    folder.write(&format!("{name}.txt"), "#.\n##");
    folder.write("facts.json", folder.run(&format!("info '{name}.txt' 63 --json")).succeeds());
    let script = "import json; print(json.load(open('facts.json'))['pattern'], end='')";
    assert_eq!(folder.python(script).prints(), name);
}

#[test]
#[ignore = "needs NumPy"]
fn the_numpy_recipe_gives_the_cells_at_every_size() {
    let page = documents::read("docs/3-reference/formats.md");
    let recipe = page.split("```").find_map(|block| block.strip_prefix("python\n")).unwrap();
    let script = format!("{recipe}for row in cells: print(''.join(np.where(row, '*', ' ')))");
    for picture in
        ["carpet 0", "triangle 5", "cantor 4", "pascal-3 3", "carpet 40 --crop 5,7,99,64"]
    {
        let folder = Folder::new();
        folder.run(&format!("{picture} cells.pbm")).succeeds();
        assert_eq!(folder.python(&script).prints(), folder.run(picture).prints(), "{picture}");
    }
}
