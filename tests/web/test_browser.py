"""The real pages in Chromium, against the real console."""

import json
import random
from contextlib import closing

import cv2
import pytest

from pressbox.web.links import Role
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Roll
from tests.drawn_cards import photographed
from tests.ui.scanning import cards_of, open_scanner
from tests.ui.test_scanning import pirates_known
from tests.web.browser import PHONE, TV, chromium, wait
from tests.web.table import Console, new_game, stop_and_wait

KEY = "#ask [data-ticket='{}'] {}"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def table(store):
    with closing(Console(new_game(store))) as console:
        yield console


@pytest.fixture
def visit(browser):
    """Opens a link on a device of its own. No page may have a fault, or ask for anything elsewhere."""
    devices, faults = [], []

    def visit(link, device=PHONE):
        devices.append(browser.new_context(**device))
        page, own = devices[-1].new_page(), link.split("/")[2]
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda asked: asked.url.split("/")[2] != own and faults.append(asked.url))
        page.goto(link)
        return page

    yield visit
    for device in devices:
        device.close()
    assert not faults


def sees(table, page, words, selector="body"):
    wait(page, table.tick, lambda: words in page.inner_text(selector))


def tap(page, selector):
    """By a touch where the key is drawn, as soon as it is there. Far quicker than Playwright's own."""
    place = page.wait_for_function(
        """selector => {
            const key = document.querySelector(selector);
            if (!key) return null;
            byId("ask").classList.remove("settling");
            key.scrollIntoView({block: "nearest"});
            const box = key.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        arg=selector,
        polling=10,
    )
    page.touchscreen.tap(*place.json_value())


def answer(table, pages, chance):
    """The open question, from the page of whoever has it."""
    session, ticket = table.session, table.controller.roller.ticket
    question, entries = session.question, session.game.entries
    if isinstance(question, Roll):
        page, key = chance.choice(pages), """[data-order*='"roll"']"""
    else:
        page, key = (
            pages[question.side],
            f".options > :nth-child({chance.randrange(len(question.options)) + 1})",
        )
    tap(page, KEY.format(f"1-{ticket}", key))
    table.until(lambda: session.game.entries > entries)
    return page


def test_two_phones_play_a_whole_game_while_a_tv_watches(table, visit):
    session, chance = table.session, random.Random(5)
    session.store.database.connection.execute("PRAGMA synchronous = OFF")
    away, home = pages = [visit(table.link(role)) for role in ("away", "home")]
    tv = visit(table.link("watch"), {"viewport": {"width": 960, "height": 540}})  # fewer pixels to paint

    def play_until(inning):
        while session.question and session.state.inning < inning:
            answer(table, pages, chance)

    play_until(2)
    answer(table, pages, chance)
    away.reload()  # with the pitch face down
    assert "Which swing" in away.inner_text("#ask") and "Pitch A" not in away.inner_text("body")
    play_until(3)

    # The phone loses the network, the console answers for it, and it catches up by itself.
    home.context.set_offline(True)
    home.evaluate("socket.close()")  # Chromium may leave an open socket alone
    sees(table, home, "Looking for the console")
    table.until(lambda: table.controller.seated == (Side.AWAY,))
    table.controller.act(session.question.pick(0))
    table.show()
    answer(table, pages, chance)
    home.context.set_offline(False)
    play_until(100)

    assert session.state.over and session.state.inning >= 9
    assert len([step for step in session.game.steps if step.answer]) > 2 * 51
    for page in (away, home, tv):
        sees(table, page, "Final", "#score")
        assert page.locator("#score .runs").all_inner_texts() == list(map(str, session.state.score))
    tv.click("text=Box score")
    assert session.state.setup.teams[0].players[0].name in tv.inner_text("#box")
    table.sharing.stop(wait=True)
    sees(table, tv, "Sharing has ended")
    assert "Final" in tv.inner_text("#score")


def test_a_question_takes_no_tap_in_the_moment_that_it_appears(table, visit):
    away = visit(table.link("away"))
    table.until(lambda: table.sharing.visitors)
    away.evaluate("""document.addEventListener("heard", () => {
        const key = document.querySelector(".options button");
        if (key) window.atFirst ??= getComputedStyle(key).pointerEvents;
    })""")
    table.controller.act(table.session.question.pick(0))
    table.show()
    away.tap("text=Swing 2")
    table.until(lambda: not table.session.game.under_way)
    assert away.evaluate("atFirst") == "none" and table.session.game.steps[-1].answer.label == "Swing 2"


def test_a_tv_that_was_left_on_joins_the_next_evenings_game(robot, visit):
    console = robot.console
    tv = visit(console.share().link(Role.WATCH), TV)
    robot.wait_for(lambda: console.sharing.visitors)
    stop_and_wait(console.sharing)
    console.stop_sharing()
    sees(console, tv, "Sharing has ended")
    console.perform(lambda: console.play(new_game(console.store)))
    console.share()
    sees(console, tv, "Lamplighters")
    assert tv.is_hidden("#trouble")
    assert tv.evaluate("all('#score bdi').every(name => name.scrollWidth <= name.clientWidth)")


def test_a_new_game_opens_on_its_question(table, visit, store):
    home = visit(table.link("home"))
    home.tap("text=Plays")
    table.sit_down(new_game(store))
    wait(home, table.tick, lambda: home.is_visible("text=Pitch A"))


def test_in_a_dice_game_the_keys_and_each_result_are_in_view(table, visit, store):
    table.sit_down(new_game(store, "statis-pro"))
    away = visit(table.link("away"))
    assert away.locator("text=Roll for me").bounding_box()["y"] < PHONE["viewport"]["height"] / 1.5
    table.sit_down(new_game(store, "strat-o-matic"))
    sees(table, away, "Miners")
    away.tap("text=Tap in your dice")
    for place in range(3):
        entries = table.saved
        tap(away, f"#dice .faces:nth-of-type({place + 1}) > :nth-child(3)")
        table.until(lambda entries=entries: table.saved != entries)
        away.wait_for_selector(".rolled" if place == 2 else f"#dice .chosen >> nth={place}")
        if place == 1:
            away.evaluate("document.querySelector('main').scrollTop = 999")
    assert away.locator(".rolled b").all_inner_texts() == ["3", "3", "3"]
    assert away.evaluate("document.querySelector('main').scrollTop") == 0
    assert away.evaluate("tapsInDice && (!byId('dice') || byId('dice').open)")


def test_a_substitution_a_card_and_a_withdrawn_link(table, visit):
    away, bench = visit(table.link("away")), table.session.state.bench(Side.AWAY)
    batter = next(one for one in bench if not one.is_pitcher)
    away.tap("text=My team")
    away.tap(f"#team >> text={batter.name}")
    sees(table, away, batter.name, "#sheet")
    away.tap("#sheet >> text=Back")
    away.tap("#team >> text=Pinch hit for")
    away.tap("text=Make the change")
    sees(table, away, "Pick one from each list")
    away.tap("#notice [data-close]")
    table.controller.act(table.session.question.pick(0))  # a pitch, while he makes up his mind
    table.show()
    away.tap(f"#sheet >> text={batter.name}")
    away.tap("text=Make the change")
    sees(table, away, batter.name, "#matchup")
    assert table.session.state.batter == batter and away.is_hidden("#sheet")

    away.evaluate("socket.onclose = null; socket.close()")  # it sleeps through the withdrawal
    table.sharing.withdraw(Role.AWAY)
    away.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sees(table, away, "withdrawn")
    assert "Lamplighters" not in away.inner_text("body")


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_no_page_is_wider_than_its_screen_and_every_key_suits_a_thumb(table, visit, size):
    page = visit(table.link("watch"), {"viewport": dict(zip(("width", "height"), size, strict=True))})
    faults = """() => Array.from(document.querySelectorAll("html, main, button, .key")).filter(one =>
        one.offsetHeight && (one.offsetHeight < 44 || one.scrollWidth > one.clientWidth + 1)
    ).map(one => one.outerHTML.slice(0, 80))"""
    for role in Role:
        page.goto(table.link(role.value))
        for tab in page.locator("[data-tab]").evaluate_all("tabs => tabs.map(tab => tab.dataset.tab)") or [
            ""
        ]:
            assert page.evaluate(f"showTab({json.dumps(tab)}), ({faults})()") == [], (role, tab)


def test_the_strip_has_a_clear_background(table, visit, tmp_path):
    strip = visit(f"{table.link('watch')}/strip", TV)
    strip.screenshot(path=tmp_path / "strip.png", omit_background=True)
    solid = cv2.imread(str(tmp_path / "strip.png"), cv2.IMREAD_UNCHANGED)[..., 3] > 0
    assert "Threshers" in strip.inner_text("#strip") and 0.02 < solid.mean() < 0.12


def test_a_photo_from_a_phone_becomes_a_card(robot, visit, tmp_path):
    (card,) = cards_of("1971-PIT", 1)
    cv2.imwrite(str(tmp_path / "image.jpg"), photographed(card.picture, random.Random(1)))
    open_scanner(robot)
    robot.tap("Use a phone")
    phone = visit(robot.console.sharing.link(Role.FILES))
    phone.set_input_files("input[capture]", tmp_path / "image.jpg")
    wait(phone, robot.console.tick, lambda: robot.sounds, 180)
    wait(phone, robot.console.tick, lambda: f"Read: {card.player.name}" in phone.inner_text("#sent"))
    robot.tap("Done")
    robot.wait_for(lambda: {"Import", "Skip the rest"} & set(robot.buttons))
    assert not pirates_known()
    robot.tap(*["Skip the rest"] * ("Skip the rest" in robot.buttons), "Import")
    kept = pirates_known()[card.player.id]
    read = {key: text for key, text in card.cells.items() if key in kept.cells}
    assert len(read) > 30 and read.items() <= kept.cells.items()

    (robot.console.sharing.box.outbox / "cards & all.pdf").write_bytes(b"%PDF-")
    phone.reload()
    with phone.expect_download() as fetching:
        phone.tap("text=cards & all.pdf")
    assert fetching.value.path().read_bytes() == b"%PDF-"
