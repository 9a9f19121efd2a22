"""Our hats. Each is drawn about the middle of a brow that is 340 wide, for someone who looks to the right."""

from cinecore.media.art.palette import CREAM, GOLD, NAVY, RED
from cinecore.media.art.shapes import disc, faint, oval, shape

BROW = 340
_BLACK, _WHITE, _STEEL, _TAN, _BROWN = "#3a3538", "#fdfaf2", "#b4bcc6", "#c8955a", "#7a4a2b"
_BAND = "M-166-44Q0-16 166-44L170 0Q0 30-170 0Z"
_DOME = "M-182 6C-192-210 192-210 182 6Q0 34-182 6Z"
_BRIM = "M-250-6Q0-64 256-6Q262 34 0 40T-250-6Z"
_PEAK = "M-40 8Q90-30 186-8Q262 8 276 36Q120 64-40 8Z"
_STAR = "m0-34 10 22 24 3-18 17 5 24-21-12-21 12 5-24-18-17 24-3z"


def _peaked_cap(top: str, band: str) -> tuple[str, ...]:
    crown = "M-168-30Q-232-96-196-124Q20-196 222-140Q236-96 168-30Z"
    return shape(crown, top), shape(_BAND, band), shape(_PEAK, _BLACK), shape(f"M66-96{_STAR}", GOLD)


# The shapes of each, from the back to the front.
HAT_SHAPES = {
    "top hat": (
        shape(_BRIM, _BLACK),
        shape("M-164 0-180-226Q0-258 180-226L164 0Q0 26-164 0Z", _BLACK),
        shape(_BAND, RED),
    ),
    "bowler": (
        shape("M-226-26Q0-30 228-26Q246 32 0 38T-226-26Z", _BLACK),
        shape("M-168 0C-190-240 190-240 168 0Q0 28-168 0Z", _BLACK),
        shape(_BAND, "#6d6670"),
    ),
    "fedora": (
        shape("M-256-30Q0-50 276 6Q250 50 0 38Q-236 28-256-30Z", "#8b8378"),
        shape("M-168 0Q-166-120-120-178Q-50-190 0-160Q60-196 122-176Q166-120 168 0Q0 28-168 0Z", "#8b8378"),
        shape(_BAND, _BLACK),
    ),
    "cowboy hat": (
        shape("M-160-8Q-150-150-100-206Q-50-216 0-182Q50-216 100-206Q150-150 160-8Z", _TAN),
        shape("M-152-70Q0-40 152-70L160-8H-160Z", _BROWN),
        shape("M-300-112Q-230-30 0-22T300-112Q322 30 0 44T-300-112Z", _TAN),
    ),
    "sun hat": (
        shape("M-290 30Q-250-56 0-56T290 26Q240 50 160 30Q0 52-150 34Q-230 62-290 30Z", "#ecd08a"),
        shape("M-166-4C-180-200 180-200 166-4Q0 24-166-4Z", "#ecd08a"),
        shape("M-162-50Q0-22 162-50L166-4Q0 24-166-4Z", "#cf5470"),
        disc(-104, -36, 40, _WHITE),
        disc(-104, -36, 13, GOLD),
    ),
    "deerstalker": (
        shape("M-150-24Q-240-6-268 44Q-190 44-120 10Z", "#a58552"),
        shape(_DOME, "#bd9c64"),
        shape("M-96 16Q-104-110-10-152Q70-100 62 18Z", "#a58552"),
        shape("M62 14Q130-24 186-14Q250 8 266 40Q150 50 62 14Z", "#a58552"),
        shape("M-10-154-66-196V-148ZL46-196V-148Z", _BROWN),
    ),
    "cap": (disc(-6, -158, 16, RED), shape(_DOME, RED), shape(_PEAK, "#8f2a1e")),
    "flat cap": (shape(_PEAK, "#6c6a58"), shape("M-180 10Q-236-96-80-128Q140-150 244-22Q90-16-180 10Z", "#8a876f")),
    "woolly hat": (
        disc(-10, -186, 42, CREAM),
        shape(_DOME, "#3f7f8f"),
        shape("M-190-48Q0-22 190-48V10Q0 38-190 10Z", CREAM),
    ),
    "beret": (
        shape("M-26-120-16-166H8L6-120Z", RED),
        shape("M-166 8Q-274-16-232-72Q-150-142 20-136Q230-120 206-52Q196-24 168-6Q0-2-166 8Z", RED),
    ),
    "crown": (
        shape("M-170 0-200-176-100-86 0-204 100-86 200-176 170 0Q0 30-170 0Z", GOLD),
        *(disc(x, y, 20, GOLD) for x, y in ((-200, -180), (0, -208), (200, -180))),
        disc(0, -40, 26, RED),
        *(disc(x, -40, 17, "#4aa394") for x in (-104, 104)),
    ),
    "pirate hat": (
        shape("M-280-20Q-190-60-140-150Q0-250 140-150Q190-60 280-20Q230 34 0 22Q-230 34-280-20Z", _BLACK),
        shape("M-66-44-58-26 78-88 70-106ZM70-26 78-44-58-106-66-88Z", _WHITE),
        oval(6, -112, 46, 44, _WHITE),
        *(disc(x, -114, 6, _BLACK) for x in (-10, 22)),
    ),
    "captain's cap": _peaked_cap(_WHITE, NAVY),
    "police cap": _peaked_cap("#33508a", _WHITE),
    "wizard's hat": (
        shape("M-280 6Q0-74 280 6Q240 46 0 42T-280 6Z", "#5d4796"),
        shape("M-166 0Q-110-110-80-190L-176-200Q-60-290 30-226Q90-120 166 0Q0 28-166 0Z", "#6f57ad"),
        shape(f"M10-76{_STAR}", GOLD),
    ),
    "feathered cap": (
        shape("M-190 4Q-150-150-50-176Q90-130 244 4Z", "#4f9a52"),
        shape("M-70-30Q-220-90-232-232Q-90-180-70-30Z", RED),
        shape("M-204-60Q0-40 262 8Q20 40-184 16Z", "#3a7540"),
    ),
    "knight's helmet": (
        shape("M0-150Q-20-262-130-236Q-220-206-236-110Q-130-200-40-140Z", RED),
        shape(_DOME, _STEEL),
        shape("M-188-30Q0-90 222-76L192 6Q0 34-188 8Z", "#d5dbe1"),
        shape("M30-42V-4M76-44V-8M122-46V-14", "none"),
        disc(-130, -14, 12, GOLD),
    ),
    "horned helmet": (
        shape("M-160-30Q-290-60-256-216Q-226-116-130-104ZM160-30Q290-60 256-216Q226-116 130-104Z", CREAM),
        shape(_DOME, _STEEL),
        shape("M-186-38Q0-12 186-38V8Q0 36-186 8Z", _TAN),
    ),
    "army helmet": (
        shape("M-214 44C-226-226 200-230 200-14L226 12Q20 6-90 22Z", "#6f7a45"),
        shape(f"M50-76{_STAR}", CREAM),
    ),
    "hard hat": (
        shape(_DOME, "#f2c53d"),
        shape("M-10-10V-168Q26-176 62-158V-10Z", "#f8dc7c"),
        shape("M-204-12Q0-16 200-20L256 22Q0 48-204 20Z", "#f2c53d"),
    ),
    "space helmet": (
        shape("M5-146a262 262 0 1 0 1 0Zm0 22a240 240 0 1 1-1 0Z", "#d5dbe1"),
        faint(0.12, disc(5, 116, 240, "#bfe9f5")),
        shape("M-196 300Q-20 366 156 322L166 366Q-20 412-214 344Z", _WHITE),
    ),
    "chef's hat": (
        shape("M-160-60C-290-110-220-236-104-196C-70-270 70-270 104-196C220-236 290-110 160-60Z", _WHITE),
        shape("M-166-76Q0-50 166-76L170 0Q0 30-170 0Z", _WHITE),
    ),
    "nurse's cap": (
        shape("M-168-2-196-108Q0-176 196-108L168-2Q0-24-168-2Z", _WHITE),
        shape("M6-118h28v24h24v28H34v24H6v-24h-24v-28H6Z", "#4f9a52"),
    ),
    "mortarboard": (
        shape("M-166-100H166L170 0Q0 30-170 0Z", _BLACK),
        shape("M-270-118 0-186 270-118 0-56Z", "#4b454a"),
        shape("M-212-110h14v74l16 60h-46l16-60Z", GOLD),
    ),
}
# These go over the hair, and do not take its place.
ROOMY = ("space helmet",)
