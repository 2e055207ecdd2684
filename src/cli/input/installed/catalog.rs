//! Every installed font, with its names and its style. `fontdb` finds the files.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, ID, Source};
use read_fonts::model::name::Names;
use read_fonts::tables::fvar::VariationAxisRecord;
use read_fonts::types::{NameId, Tag};
use read_fonts::{FontRef, TableProvider};

use super::FontLocation;
use crate::text::{Face, FontInstance, FontStyle};

/// A font may have a name in each of three schemes. The first has the largest families.
const FAMILIES_AND_STYLES: [(NameId, NameId); 3] = [
    (NameId::TYPOGRAPHIC_FAMILY_NAME, NameId::TYPOGRAPHIC_SUBFAMILY_NAME),
    (NameId::FAMILY_NAME, NameId::SUBFAMILY_NAME),
    (NameId::WWS_FAMILY_NAME, NameId::WWS_SUBFAMILY_NAME),
];

const FULL_NAMES: [NameId; 3] =
    [NameId::FULL_NAME, NameId::COMPATIBLE_FULL_NAME, NameId::POSTSCRIPT_NAME];

/// Of each of the nine classes of width, in percent of the normal one.
const WIDTHS: [u16; 9] = [50, 62, 75, 87, 100, 112, 125, 150, 200];
const NORMAL_WIDTH: u16 = 100;

pub(super) static DATABASE: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

pub(super) static CATALOG: LazyLock<Vec<CatalogEntry>> =
    LazyLock::new(|| DATABASE.faces().filter_map(entries).flatten().collect());

/// A font, or one instance of a variable font. Its names are [`folded`], and in all its languages.
#[derive(Clone)]
pub(super) struct CatalogEntry {
    pub id: ID,
    pub location: FontLocation,
    pub families: Vec<String>,
    /// Those that tell it from the rest of its family, such as `Inter Bold`.
    pub own_names: Vec<String>,
    /// Those that it has rules for, by their OpenType tags.
    pub scripts: Vec<Tag>,
    pub style: FontStyle,
    width: u16,
    postscript_name: &'static str,
}

impl CatalogEntry {
    /// Orders fonts by how near they are to a style. Names and paths break a tie, so that the order
    /// in which the files were found does not.
    pub fn distance_from(&self, style: FontStyle) -> impl Ord + use<'_> {
        let by_style = (
            self.style.is_slanted != style.is_slanted,
            self.width.abs_diff(NORMAL_WIDTH),
            self.style.weight.abs_diff(style.weight),
        );
        (by_style, self.location.face.instance, self.postscript_name, &self.location.path)
    }

    fn set_axis(&mut self, axis: &VariationAxisRecord, value: f64) {
        match &axis.axis_tag().to_be_bytes() {
            b"wght" => self.style.weight = value as u16,
            b"wdth" => self.width = value as u16,
            b"slnt" | b"ital" => self.style.is_slanted = value != 0.0,
            _ => {}
        }
    }
}

/// Without letter case, spaces and hyphens.
pub(super) fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The fonts that `fontdb` counts to a family. Only their files are opened, where the whole
/// [`CATALOG`] opens all.
pub(super) fn family(name: &str) -> Vec<CatalogEntry> {
    let name = folded(name);
    let is_member = |face: &&FaceInfo| face.families.iter().any(|(own, _)| folded(own) == name);
    DATABASE.faces().filter(is_member).filter_map(entries).flatten().collect()
}

/// Lends out a font's tables without reading its whole file.
pub(super) fn with_tables<T>(id: ID, read: impl FnOnce(&FontRef<'_>) -> Option<T>) -> Option<T> {
    DATABASE.with_face_data(id, |bytes, index| read(&FontRef::from_index(bytes, index).ok()?))?
}

fn entries(face: &'static FaceInfo) -> Option<Vec<CatalogEntry>> {
    let Source::File(path) = &face.source else { return None };
    with_tables(face.id, |font| {
        let mut entry = CatalogEntry {
            id: face.id,
            location: FontLocation {
                path: path.clone(),
                face: Face { index: face.index, instance: FontInstance::Default },
            },
            families: Vec::new(),
            own_names: FULL_NAMES.into_iter().flat_map(|id| names(font, id)).collect(),
            scripts: scripts(font).unwrap_or_default(),
            style: FontStyle {
                weight: face.weight.0,
                is_slanted: face.style != fontdb::Style::Normal,
            },
            width: WIDTHS[usize::from(face.stretch.to_number()) - 1],
            postscript_name: &face.post_script_name,
        };
        for (family, style) in FAMILIES_AND_STYLES {
            let families = names_or(font, family, NameId::FAMILY_NAME);
            let styles = names_or(font, style, NameId::SUBFAMILY_NAME);
            entry.own_names.extend(joined(&families, &styles));
            entry.families.extend(families);
        }
        let mut entries = instances(font, &entry).unwrap_or_default();
        entries.push(entry);
        Some(entries)
    })
}

/// Those that a variable font has beside its `default`.
fn instances(font: &FontRef<'_>, default: &CatalogEntry) -> Option<Vec<CatalogEntry>> {
    let table = font.fvar().ok()?;
    let axes = table.axes().ok()?;
    let families = names_or(font, NameId::TYPOGRAPHIC_FAMILY_NAME, NameId::FAMILY_NAME);
    let mut regular = CatalogEntry { families, own_names: Vec::new(), ..default.clone() };
    regular.location.face.instance = FontInstance::Regular;
    for axis in axes.iter().filter(|axis| axis.axis_tag() == Tag::new(b"wght")) {
        let weight = f64::from(FontStyle::REGULAR.weight);
        regular
            .set_axis(axis, weight.max(axis.min_value().to_f64()).min(axis.max_value().to_f64()));
    }

    let mut entries = vec![regular.clone()];
    for (index, instance) in (0..).zip(table.instances().ok()?.iter()) {
        let Ok(instance) = instance else { continue };
        let mut entry = regular.clone();
        entry.location.face.instance = FontInstance::Named(index);
        entry.own_names = joined(&entry.families, &names(font, instance.subfamily_name_id));
        entry
            .own_names
            .extend(instance.post_script_name_id.into_iter().flat_map(|id| names(font, id)));
        for (axis, value) in axes.iter().zip(instance.coordinates) {
            entry.set_axis(axis, value.get().to_f64());
        }
        entries.push(entry);
    }
    Some(entries)
}

fn names(font: &FontRef<'_>, id: NameId) -> Vec<String> {
    let translations = Names::from_sfnt(font).get(id).into_iter().flat_map(|name| name.iter());
    let mut names: Vec<String> =
        translations.map(|name| folded(&name.name().to_string())).collect();
    names.retain(|name| !name.is_empty());
    names.sort_unstable();
    names.dedup();
    names
}

fn names_or(font: &FontRef<'_>, id: NameId, otherwise: NameId) -> Vec<String> {
    let found = names(font, id);
    if found.is_empty() { names(font, otherwise) } else { found }
}

fn joined(families: &[String], styles: &[String]) -> Vec<String> {
    let with_styles = |family| styles.iter().map(move |style| format!("{family}{style}"));
    families.iter().flat_map(with_styles).collect()
}

fn scripts(font: &FontRef<'_>) -> Option<Vec<Tag>> {
    let list = font.gsub().ok()?.script_list().ok()?;
    Some(list.script_records().iter().map(|record| record.script_tag()).collect())
}
