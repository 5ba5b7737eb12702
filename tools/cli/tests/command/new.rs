use crate::project::Project;

#[test]
fn a_new_project_passes_its_check_and_its_scenarios() {
    let folder = Project::empty();
    folder.menuet("new my/menus").exits(0);
    folder.menuet("check my/menus --deny-warnings").exits(0);
    assert!(folder.menuet("test my/menus").exits(0).ends_with("3 passed, 0 failed\n"));
    assert_eq!(
        folder.menuet("tree my/menus").exits(0),
        folder.menuet("tree my/menus --screen main").exits(0)
    );
}

#[test]
fn it_writes_beside_other_files() {
    let folder = Project::empty().with("Cargo.toml", "mine");
    folder.menuet("new .").exits(0);
    assert_eq!(folder.read("Cargo.toml"), "mine");
}

#[test]
fn it_writes_nothing_where_a_file_is_in_the_way() {
    for path in ["locales/en/menus.ftl", "screens/other.kdl"] {
        let folder = Project::empty().with(path, "mine");
        folder.menuet("new .").fails(2, "exists already");
        assert_eq!(folder.read(path), "mine");
        assert!(!folder.path("menuet.toml").exists());
    }
}
