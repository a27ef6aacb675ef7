from PySide6.QtWidgets import QApplication, QDialog


def test_a_valid_edit_solves_again(user):
    user.type(user.tab.form.edits[2], "2")
    assert user.answer == "2 presses" and user.player.playing


def test_an_invalid_edit_is_kept_and_explained_and_hides_the_old_answer(user):
    field = user.tab.form.edits[1]
    user.type(field, "<b>")
    assert (field.text(), user.error_labels) == ("<b>", ["A must be a whole number"])
    assert user.answer == "…" and user.viewer.scene.veil and not user.dialog(QDialog)
    assert user.viewer.step_list.steps.rowCount() == 0 and not user.action("Export…").isEnabled()
    user.type(field, "1")
    assert (user.answer, user.error_labels, user.viewer.scene.veil) == ("3 presses", [], None)


def test_changing_n_keeps_every_k(user):
    form = user.tab.form
    user.type(form.edits[0], "2")
    assert user.error_labels == ["The length of K is 5, but N is 2"]
    assert form.body.text.toPlainText() == "3 3 1 2 5"
    user.click(form.adopt_length)
    assert (form.edits[0].text(), user.answer) == ("5", "3 presses")


def test_undo_restores_smaller_building(user):
    original = user.tab.document.case
    user.type(user.tab.form.edits[0], "2000")
    user.click(user.tab.form.random)
    assert len(user.tab.document.case.body) == 2000
    user.menu("Undo")
    user.menu("Undo")
    assert user.tab.document.case == original


def test_a_list_stays_as_it_was_typed(user):
    user.type(user.tab.form.body.text, "[4, 0, 0, 0, 0]")
    assert (user.answer, user.tab.form.body.text.toPlainText()) == ("1 press", "[4, 0, 0, 0, 0]")


def test_a_long_paste_goes_into_a_table_that_can_be_edited(user):
    form = user.tab.form
    QApplication.clipboard().setText("1, " * 50_000)
    form.body.text.setFocus()
    user.press("Ctrl+A", "Ctrl+V")
    user.click(form.adopt_length)
    assert form.body.table.isVisible() and user.answer == "4 presses"
    form.body.model.setData(form.body.model.index(0, 1), "4")
    user.wait()
    assert user.answer == "1 press"
    user.menu("Undo")
    assert user.answer == "4 presses"


def test_a_bad_long_paste_loses_nothing(user):
    QApplication.clipboard().setText("1 " * 50_000 + "\nx")
    user.tab.form.body.text.setFocus()
    user.press("Ctrl+A", "Ctrl+V")
    assert "line 2: “x”" in user.error_labels[0]
    assert user.tab.form.body.text.toPlainText() == "3 3 1 2 5"


def test_random_makes_a_case_of_the_size_typed(user):
    user.type(user.tab.form.edits[0], "60")
    user.click(user.tab.form.random)
    assert (
        len(user.tab.document.case.body) == 60 and "press" in user.answer and not user.error_labels
    )


def test_the_frogs_form_takes_the_longest_river_and_refuses_a_gift_beyond_it(user):
    user.press("Ctrl+T")
    rocks, gift = user.tab.form.edits
    user.type(rocks, "1,000,000,000,000")
    user.type(gift, "1000000000000")
    assert user.answer == "1,000,000 jumps"
    user.type(rocks, "7")
    assert "must be at most N, which is 7" in user.error_labels[0]


def test_a_field_keeps_the_players_keys(user):
    user.press("End")
    user.tab.form.edits[0].setFocus()
    user.press("Home", "Right", "Left")
    assert user.player.time == 3
    user.press("-", "Space")
    assert user.tab.form.edits[0].text() == "- 5" and user.player.speed == 1


def test_changing_n_offers_to_fill_or_trim_k(user):
    form = user.tab.form
    for size, offer, values in (
        ("7", "Fill K with 1s", "3 3 1 2 5 1 1"),
        ("4", "Trim K", "3 3 1 2"),
    ):
        user.type(form.edits[0], size)
        assert form.resize_body.text() == offer
        user.click(form.resize_body)
        assert (form.body.content, user.error_labels) == (values, [])
        assert not form.resize_body.isVisible()


def test_the_cursor_in_k_names_and_lights_its_floor(user):
    form = user.tab.form
    form.body.text.setFocus()
    user.press("Home", "Right", "Right", "Right", "Right")
    assert (form.body_note.text(), user.viewer.scene.frame().pointed) == ("floor 3", 3)
    user.viewer.scene.setFocus()
    assert form.body_note.text() == "how far each floor moves the lift"


def test_the_last_floors_of_a_long_list_keep_their_whole_numbers(user):
    user.open("1000000 1 2\n" + "1 " * 10**6)
    table = user.tab.form.body.table
    table.setFocus()
    user.press("Ctrl+End")
    number = table.visualRect(table.model().index(10**6 - 1, 0))
    assert table.viewport().rect().contains(number)
    assert number.width() > table.fontMetrics().horizontalAdvance("1000000")


def test_the_floor_under_the_cursor_follows_a_list_that_is_replaced(user):
    user.paste("2 1 2\n1 1\n")
    user.menu("Undo")
    user.tab.form.body.text.setFocus()
    pointed = []
    user.tab.form.pointed.connect(pointed.append)
    user.menu("Redo")
    assert pointed[-1] == 2
