"""What the teacher and the students get back."""
import csv
import re
from html.parser import HTMLParser

import pytest

from messy_class import BY_SIGN, CASES, HABITS, RIGHT, SECRET_INPUT, SECRET_NAME, make_class

AWKWARD_NAMES = ["<img src=x onerror=alert(1)>", "=1+2", "a;=1,=2", "CON", "-rf", ".profile", "Ann",
                 "ann", "a:b", "a?b", "x\u202egpj", "я" * 120, "я" * 121, "\x1b[2J"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_feedback_tells_of_no_hidden_case_and_no_other_student(teacher, language):
    files, students = make_class(300)
    teacher.rows_of_zip(files, "--feedback", "feedback", "--lang", language)
    feedback = teacher.feedback()
    assert sorted(feedback) == [f"{student}.txt" for student in students]
    for student in students:
        text = feedback[f"{student}.txt"]
        assert re.findall("Студент.*", text) == [student]
        assert SECRET_INPUT not in text.replace(student, "")
        assert SECRET_NAME not in text


def test_feedback_is_the_same_whatever_a_hidden_case_holds(teacher):
    files, _ = make_class(len(HABITS))
    teacher.rows_of_zip(files, "--feedback", "first")
    teacher.write({"task.toml": CASES.replace(SECRET_INPUT, "199").replace(SECRET_NAME, "other")})
    teacher.rows("class.zip", "--feedback", "second")
    assert teacher.feedback("first") == teacher.feedback("second")


def test_the_reference_does_not_give_a_hidden_case_away(teacher):
    teacher.write({"task.toml": CASES.replace("[0, 63], [0, 63]", "[217, 217], [1, 9]")})
    teacher.rows_of_zip({"a.asm": BY_SIGN}, "--feedback", "feedback")
    assert teacher.feedback()["a.txt"] == (
        "a\nFile: a.asm\nScore: 2.5/10\nChecks passed: 2 of 4\n\n"
        "hidden check 3: failed\n\nhidden check 4: failed\n")


def test_feedback_has_warnings_failures_hints_and_the_note_on_wraps(teacher):
    source = "a = read()\nb = read()\na == 0\nprint((a * 100 + b) // 100)\n"
    teacher.rows_of_zip({"a/max.py": source}, "--feedback", "feedback")
    text = teacher.feedback()["a.txt"]
    for part in ["max.py:3:1: warning:", "case 2 (input: 3, 9): wrong output",
                 "hint: What if the second is larger?", "9 * 100 = 900 wrapped to 132",
                 "all inputs (input: 0, 1): wrong output"]:
        assert part in text


def test_a_trailing_space_is_named_and_can_be_forgiven(teacher):
    files = {"a.py": 'print(max(read(), read()), "")'}
    teacher.rows_of_zip(files)
    assert "only white space differs" in teacher.run("--class", "class.zip").stdout
    teacher.write({"task.toml": 'compare = "lines"\n' + CASES})
    assert teacher.rows("class.zip")["a"]["score"] == 10


@pytest.mark.parametrize("separator, score", [(",", "7.5"), (";", "7,5")])
def test_the_table_for_a_spreadsheet(teacher, separator, score):
    teacher.rows_of_zip({"Аня.asm": BY_SIGN, "Боря.py": "("},
                        "--csv", "g.csv", "--csv-separator", separator)
    with open(teacher.folder / "g.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=separator))
    assert [(row["student"], row["score"], row["max_score"]) for row in rows] == [
        ("Аня", score, "10"), ("Боря", "0", "10")]
    assert rows[0]["mean_cycles"] == score.replace("7", "8")[:2] + "51"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text)


def test_names_and_output_stay_text(teacher):
    files = {f"{name}/max.py": 'print("</pre><script>alert(1)</script>")' for name in AWKWARD_NAMES}
    teacher.rows_of_zip(files, "--html", "g.html", "--csv", "g.csv", "--csv-separator", ";",
                        "--feedback", "feedback")
    page = Page((teacher.folder / "g.html").read_text("utf-8"))
    assert not page.tags & {"img", "script"}
    assert set(AWKWARD_NAMES[:-1]) <= set(page.texts)
    assert "<script>alert(1)" in "".join(page.texts)

    table = (teacher.folder / "g.csv").read_text("utf-8-sig")
    assert not re.search(r'(^|[;,])"?[-=+@]', table, re.MULTILINE)

    names = list(teacher.feedback())
    assert len({name.lower() for name in names}) == len(AWKWARD_NAMES)
    assert {"_CON.txt", "_-rf.txt", "_.profile.txt", "a_b.txt", "a_b (2).txt"} <= set(names)
    assert not re.search('[<>:"?\x1b\u202e]', "".join(names))
    assert "\x1b" not in teacher.run("--class", "class.zip").stdout


def test_ranking_by_score_and_the_exit_status(teacher):
    rows = teacher.rows_of_zip({"a.docx": "", "b.asm": BY_SIGN, "c.asm": RIGHT}, "--sort=score")
    assert list(rows) == ["c", "b", "a"]
    assert teacher.run("--class", "class.zip").returncode == 1
    teacher.rows_of_zip({"c.asm": RIGHT})
    assert teacher.run("--class", "class.zip").returncode == 0
    assert teacher.run("--class", "class.zip", "--csv", "class.zip").returncode == 2
    assert teacher.run("--class", "class.zip", "max.py").returncode == 2
