from tableref.api.home import data_folder


def test_tableref_home_replaces_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("TABLEREF_HOME", str(tmp_path))
    assert data_folder() == tmp_path


def test_an_empty_setting_means_the_system_folder(monkeypatch):
    monkeypatch.setenv("TABLEREF_HOME", "")
    assert data_folder().is_absolute()
    assert data_folder().name == "tableref"
