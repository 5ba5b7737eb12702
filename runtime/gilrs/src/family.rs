//! A pad's make.

use menuet::PadFamily::{self, Generic, Nintendo, PlayStation, Xbox};

/// USB vendor ids. Valve's pads are lettered as Xbox pads are.
const VENDORS: [(u16, PadFamily); 4] =
    [(0x045e, Xbox), (0x28de, Xbox), (0x054c, PlayStation), (0x057e, Nintendo)];

/// Parts of names, in lower case, by which other makers' pads say whose layout they have.
const NAMES: [(&[&str], PadFamily); 3] = [
    (&["xbox", "x-box", "xinput", "steam deck"], Xbox),
    (&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"], PlayStation),
    (&["nintendo", "switch", "joy-con", "gamecube"], Nintendo),
];

/// The family of a pad with this vendor, which goes by all of these names.
pub fn family(vendor: Option<u16>, names: &[&str]) -> PadFamily {
    let names = names.join("\n").to_lowercase();
    let by_vendor = VENDORS.iter().find(|(id, _)| vendor == Some(*id)).map(|(_, family)| *family);
    let by_name = NAMES.iter().find(|(parts, _)| parts.iter().any(|part| names.contains(part)));
    by_vendor.or(by_name.map(|(_, family)| *family)).unwrap_or(Generic)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vendor_decides_before_the_name() {
        assert_eq!(family(Some(0x054c), &["Wireless Controller"]), PlayStation);
        assert_eq!(family(Some(0x057e), &["Pro Controller"]), Nintendo);
        assert_eq!(family(Some(0x045e), &["PS4 adapter"]), Xbox);
    }

    #[test]
    fn other_makers_go_by_any_of_their_names() {
        assert_eq!(family(Some(0x0e6f), &["Generic X-Box pad"]), Xbox);
        assert_eq!(family(None, &["USB pad", "Hori PS4 Mini"]), PlayStation);
        assert_eq!(family(Some(0x20d6), &["PowerA Nintendo Switch Controller"]), Nintendo);
        assert_eq!(family(Some(0x0079), &["USB Gamepad"]), Generic);
    }
}
