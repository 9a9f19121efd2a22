from playwright.sync_api import expect

from tests.browser.harness import button, download, told
from tests.games.cinemania.stage import on_set


def test_renaming_downloading_deleting_restoring_and_uploading(page, server, data):
    on_set(path=data / "a.cinecore", name="Friday").close()
    (data / "junk.cinecore").write_bytes(b"junk")
    page.goto(server.url)
    expect(page.get_by_text("junk.cinecore is not a Cinecore save.")).to_be_visible()
    page.get_by_role("button", name="More").last.click()
    page.get_by_label("Name", exact=True).fill("Saturday")
    copy = download(page, "Download")
    button(page, "Rename").click()
    told(page, "Renamed.")
    expect(page.get_by_role("button", name="Resume Saturday")).to_be_visible()

    page.reload()
    button(page, "More").click()
    button(page, "Delete…").click()
    button(page, "Delete").click()
    expect(page.get_by_role("button", name="Resume Saturday")).to_have_count(0)
    page.reload()
    button(page, "Trash").click()
    button(page, "Restore a.cinecore").click()
    told(page, "is back.")
    expect(page.get_by_role("button", name="Resume Saturday")).to_be_visible()

    page.reload()
    button(page, "Upload a save").click()
    page.locator("input[type=file]").set_input_files({"name": "x.cinecore", "mimeType": "text/plain", "buffer": copy})
    told(page, "is in the lobby.")
    expect(page.get_by_role("button", name="Resume Friday")).to_be_visible()
