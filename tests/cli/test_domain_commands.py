from tests.support.domains import rule_file, write_files

DINER = ("--domain", "diner")


def test_init_makes_a_working_domain_and_never_overwrites(aspectra, tmp_path):
    aspectra("init", "mine", "--from", "diner")
    assert "No faults in 5 rules" in aspectra("rules", "check", "--domain", "mine").stdout
    write_files(tmp_path, {"mine/domain.yaml": "# edited"})
    assert "already exists" in aspectra("init", "mine", "--from", "diner", status=1).stderr
    assert (tmp_path / "mine/domain.yaml").read_text() == "# edited"


def test_init_says_how_to_name_a_folder_that_a_shipped_domain_hides(aspectra):
    assert "--domain ./hotel" in aspectra("init", "hotel", "--from", "diner").stderr
    assert "No faults in 5 rules" in aspectra("rules", "check", "--domain", "./hotel").stdout


def test_list(aspectra):
    listing = aspectra("rules", "list", *DINER, environment={"COLUMNS": "200"}).stdout
    rows = [" ".join(line.split()) for line in listing.splitlines()]
    assert "said-of opinion rules/main.yaml:15 An expression is about what it describes." in rows
    assert "things targets 7" in rows


def test_check_prints_every_fault(aspectra, tmp_path):
    rule = "id: it, match: {x: {lexicon: thigns, label: targt}}, veto: {}"
    write_files(tmp_path, {"diner/rules/more.yaml": rule_file(rule)})
    assert aspectra("rules", "check", *DINER, status=1).stderr.splitlines() == [
        "diner/rules/more.yaml:2: rule 'it': unknown label 'targt'. Did you mean 'target'?",
        "diner/rules/more.yaml:2: rule 'it': unknown lexicon 'thigns'. Did you mean 'things'?",
    ]


def test_examples_pass(aspectra):
    assert aspectra("rules", "test", *DINER).stdout == "2 passed, 0 failed\n"


def test_failing_examples_are_shown_on_any_terminal(aspectra, tmp_path):
    rule = "id: it, match: {x: {word: tea}}, veto: {}, examples: No 🍵, counterexamples: Hot tea"
    write_files(tmp_path, {"diner/rules/more.yaml": rule_file(rule)})
    legacy = {"PYTHONIOENCODING": "cp1252"}
    report = aspectra("rules", "test", *DINER, status=1, environment=legacy).stdout
    assert "more.yaml:2: rule 'it': missing: No " in report
    assert "noisy: Hot tea\n    found [x tea]" in report
    assert report.endswith("2 passed, 2 failed\n")
