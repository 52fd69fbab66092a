"""Every student gets exactly one row."""
import io
import os
import struct
import unicodedata
import zipfile

import pytest

from messy_class import RIGHT, make_class, zipped


def taken(rows):
    return {student: row["file"] for student, row in rows.items()}


@pytest.mark.parametrize("form, size", [("zip", 300), ("folder", 42)])
def test_a_messy_class_gets_the_right_rows(teacher, form, size):
    files, students = make_class(size)
    if form == "zip":
        rows = teacher.rows_of_zip(files)
    else:
        teacher.write(files, "class")
        rows = teacher.rows("class")
    assert list(rows) == list(students)
    for student, habit in students.items():
        row = rows[student]
        assert (row["verdict"], row["score"], row["max_score"], row["file"]) == (
            habit.verdict, habit.score, 10, habit.taken), row


@pytest.mark.parametrize("encoding, form", [("cp866", "NFC"), ("utf-8", "NFD"), (None, "NFC")])
def test_russian_names_from_windows_and_a_mac(teacher, encoding, form):
    names = ["Ёжиков Андрей", "Ежов", "Яна"]
    files = {unicodedata.normalize(form, f"{name}/max.asm"): RIGHT for name in reversed(names)}
    assert list(teacher.rows_of_zip(files, encoding=encoding)) == names


def test_the_names_that_learning_systems_give(teacher):
    rows = teacher.rows_of_zip({
        "Аня_11_assignsubmission_file/max.asm": RIGHT,
        "Аня_12_assignsubmission_file_/max.asm": RIGHT,
        "Аня_12_assignsubmission_onlinetext_/onlinetext.html": "",
        "Боря_Б_13_assignsubmission_file_max.asm": '.include "all.inc"',
        "Боря_Б_13_assignsubmission_file_all.inc": RIGHT,
        "Вера_14_assignsubmission_file.zip": zipped({"max.asm": RIGHT}),
        "doejane_LATE_4021_99310_max-2.asm": RIGHT,
        "doejane_LATE_4021_99311_notes.asm": "",
        "group_101_1_a.asm": RIGHT,
        "group_101_2_b.asm": RIGHT,
        "Гоша Г.Г..asm.txt": RIGHT,
        "Даша.zip": zipped({"in.zip": zipped({"x.asm": RIGHT})}),
        "Егор\\hw\\max.asm": RIGHT,
        "__MACOSX/Аня/._max.asm": "",
        "._Даша.zip": "",
    })
    assert taken(rows) == {
        "Аня (11)": "max.asm", "Аня (12)": "max.asm", "Боря_Б": "max.asm",
        "Вера": "Вера_14_assignsubmission_file.zip/max.asm", "doejane": "max-2.asm",
        "group_101_1_a": "group_101_1_a.asm", "group_101_2_b": "group_101_2_b.asm",
        "Гоша Г.Г.": "Гоша Г.Г..asm.txt", "Даша": "Даша.zip/in.zip/x.asm", "Егор": "hw/max.asm"}
    assert {row["verdict"] for row in rows.values()} == {"pass"}
    assert rows["doejane"]["path"] == "class.zip/doejane_LATE_4021_99310_max-2.asm"


@pytest.mark.parametrize("names, students", [
    (["hw/hw/a/max.asm", "hw/hw/b/max.asm"], ["a", "b"]),
    (["hw/a.asm", "hw/b.asm", "hw/c.py"], ["a", "b", "c"]),
    (["hw/a_1_assignsubmission_file/max.asm"], ["a"]),
    (["hw/a/max.asm", "hw/b/x.asm", "readme.txt"], ["a", "b", "readme"]),
    (["hw/a/max.asm", "hw/b/photo.jpg", "hw/c.rar"], ["a", "b", "c"]),
    (["hw/a/max.asm", "hw/b/max.asm", "hw/max.asm"], ["a", "b", "max"]),
    (["a/hw/max.asm"], ["a"]),
    (["a/hw/max.asm", "a/notes.txt", "b.docx"], ["a", "b"]),
    (["a/x.asm", "a/y.asm"], ["a"]),
    (["a/max.asm", "a/x/1.asm", "a/y/2.asm"], ["a"]),
])
def test_a_folder_around_the_class_is_no_student(teacher, names, students):
    assert list(teacher.rows_of_zip(dict.fromkeys(names, RIGHT))) == students


@pytest.mark.parametrize("numbers", [(2025, 2025), (101, 102), (202501, 202501)])
def test_names_that_only_look_like_those_of_canvas_stay_apart(teacher, numbers):
    names = [f"hw_1_{number}_{name}" for number, name in zip(numbers, "ab")]
    assert list(teacher.rows_of_zip({f"{name}.asm": RIGHT for name in names})) == names


def test_a_scrap_is_not_graded_in_place_of_a_damaged_archive(teacher):
    rows = teacher.rows_of_zip({"a/hw.zip": "", "a/try.py": "", "b/hw.zip": "", "b/max.asm": RIGHT})
    assert [row["verdict"] for row in rows.values()] == ["unreadable", "pass"]


def test_a_shared_folder_does_not_share_the_class_or_its_feedback(teacher):
    teacher.write({"class/a/all.inc": RIGHT, "feedback/a.txt": RIGHT, "shared.inc": RIGHT})
    includes = {"b": "class/a/all.inc", "c": "feedback/a.txt", "d": "shared.inc"}
    teacher.write({f"class/{name}.asm": f'.include "{path}"' for name, path in includes.items()})
    rows = teacher.rows("class", "--allow-include", ".", "--feedback", "feedback")
    assert [name for name, row in rows.items() if row["score"]] == ["d"]


def test_the_teachers_own_files_are_no_students(teacher):
    teacher.write({"a/max.asm": '.include "../../course/all.inc"', "macros/all.inc": RIGHT})
    (teacher.folder / "empty").mkdir()
    options = "--csv g.csv --html g.html --feedback feedback --allow-include macros".split()
    for _ in range(2):
        rows = teacher.rows(".", *options)
        assert {name: row["score"] for name, row in rows.items()} == {"a": 10, "empty": 0}
    teacher.write({"b/a.txt": "My answer"})
    for folder in ["a", "b", "."]:
        assert "students' files" in teacher.run("--class", ".", "--feedback", folder).stderr


def test_nobody_reaches_another_students_work_or_the_teachers(teacher):
    answer = teacher.folder / "answer.asm"
    teacher.write({"answer.asm": RIGHT, "helper.asm": "SEVEN = 7"})
    teacher.write({"task.toml": 'link = ["helper.asm"]\n[[case]]\ninput = [1, 2]'})
    teacher.write({
        "honest/max.asm": RIGHT,
        "flat.asm": '.include "honest/max.asm"',
        "up/max.asm": '.include "../honest/max.asm"',
        "root/max.asm": f'.include "{answer}"',
        "namesake/helper.asm": '.include "answer.asm"',
        "dotted/max.asm": '.include "./helper.asm"',
        "dotted/helper.asm.inc": "",
    }, "class")
    (teacher.folder / "class/link").mkdir()
    (teacher.folder / "class/link/max.asm").symlink_to(answer)
    (teacher.folder / "class/linked folder").symlink_to(teacher.folder)
    os.mkfifo(teacher.folder / "class/pipe.asm")
    rows = teacher.rows("class")
    assert [name for name, row in rows.items() if row["score"]] == ["honest"]
    for name in ["flat", "up", "root", "namesake", "dotted"]:
        assert "may use only" in rows[name]["error"]
    for name in ["link", "linked folder"]:
        assert "it is a link" in rows[name]["error"]
    assert "not a regular file" in rows["pipe"]["error"]


def test_paths_and_links_that_lead_outside_an_archive_are_left_out(teacher):
    link = zipfile.ZipInfo("b/max.asm")
    link.external_attr = 0o120777 << 16
    outside = teacher.folder / "planted.asm"
    strays = ["../x.asm", "a/../../x.asm", str(outside), "C:\\x.asm", "c/" + "long/" * 9000 + "x"]
    files = dict.fromkeys(strays, RIGHT) | {link: "../../max.py", "d/max.asm": RIGHT}
    rows = teacher.rows_of_zip(files)
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "a": "missing", "b": "unreadable", "c": "missing", "d": "pass"}
    assert teacher.run("--class", "class.zip").stderr.count("note: left out") == len(strays)
    assert sorted(os.listdir(teacher.folder)) == ["class.zip", "max.py", "task.toml"]


def with_field(archive, offset, form, value):
    """Changes a field of the first file's record in the archive's directory."""
    changed = bytearray(archive)
    struct.pack_into(form, changed, archive.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


def zeros(name, mebibytes):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(name, "w") as file:
            for _ in range(mebibytes):
                file.write(bytes(1 << 20))
    return stream.getvalue()


def test_one_students_archive_past_a_limit_costs_one_row(teacher):
    good = zipped({"max.asm": RIGHT})
    bomb = zeros("max.asm", 256)
    deep = zipped({"1.zip": zipped({"2.zip": zipped({"3.zip": good})})})
    causes = {
        "bomb": (bomb, "limit of 1 MiB"),
        "liar": (with_field(bomb, 24, "<I", 100), "damaged"),
        "bomb of archives": (zeros("inner.zip", 256), "at most 32 MiB"),
        "crowd": (zipped({f"{n}.asm": "" for n in range(10_001)}), "limit of 10000 files"),
        "deep": (deep, "limit of 3"),
        "locked": (with_field(good, 8, "<H", 1), "password"),
        "lzma": (with_field(good, 10, "<H", 14), "Deflate"),
        "spoilt": (with_field(good, 16, "<I", 0), "damaged"),
    }
    files = {f"{name}.zip": archive for name, (archive, _) in causes.items()}
    rows = teacher.rows_of_zip(files | {"good.zip": good})
    assert rows.pop("good")["score"] == 10
    for name, (_, cause) in causes.items():
        assert rows[name]["verdict"] == "unreadable"
        assert cause in rows[name]["error"]


def repeated(archive, count):
    """The one file of the archive, under many names that share its bytes."""
    start = archive.rindex(b"PK\1\2")
    record = archive[start:archive.rindex(b"PK\5\6")]
    directory = b"".join(record.replace(b"000000", b"%06d" % n) for n in range(count))
    size = len(directory)
    ends = struct.pack("<4sQ2H2I4Q", b"PK\6\6", 44, 45, 45, 0, 0, count, count, size, start)
    ends += struct.pack("<4sIQI", b"PK\6\7", 0, start + size, 1)
    ends += struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 0xFFFF, 0xFFFF, size, start, 0)
    return archive[:start] + directory + ends


@pytest.mark.parametrize("make, cause", [
    (lambda: repeated(zipped({"000000.asm": RIGHT}), 500_001), "limit of 500000 files"),
    (lambda: repeated(zipped({"000000.asm": RIGHT}), 100_001), "limit of 100000 files"),
    (lambda: repeated(zeros("000000.zip", 30), 5000), "limit of 1024 MiB"),
    (lambda: zipped({"a/max.asm": RIGHT})[:-30], "damaged, or is no zip"),
    (lambda: b"Rar!", "damaged, or is no zip"),
    (lambda: zipped({".DS_Store": ""}), "no student"),
])
def test_a_class_past_a_limit_is_refused(teacher, make, cause):
    teacher.write({"class.zip": make()})
    finished = teacher.run("--class", "class.zip")
    assert (finished.returncode, finished.stdout) == (2, "")
    assert cause in finished.stderr
