#include "content/FileKind.h"
#include "content/Game.h"
#include "content/ThemeTokenList.h"
#include "core/Text.h"

namespace lapidary {

namespace {

Schema skinSchema()
{
    using namespace schema;
    const Schema image = key("image", text("picture"), "A path from the game's folder.");
    const Schema colour = key("text", text("colour"), "The colour of the text on it.");
    std::vector keys{
        Schema(image).needed(),
        key("borders", list(integer(0, 4096), 4, 4),
            "The left, top, right and bottom borders that do not stretch, in the picture's pixels.")
            .derived("a third of the picture's shorter side"),
        key("tiles", flag(), "Whether the edges and the middle repeat, and do not stretch.").byDefault(false),
        key("scale", number(0.05, 16),
            "The pixels at 1280x720 that one of the picture's takes. Unless it is `smooth`, the result is "
            "rounded down to whole ones.")
            .derived("`artPixel`"),
        key("smooth", flag(), "For painted art: whether it is filtered.").byDefault(false),
        Schema(colour).derived("the theme's `text`")};
    const Schema state =
        object({image, colour, key("sound", text("sound"), "What plays when the control enters the state.")});
    for (const char* name : skinStates)
        keys.push_back(key(name, state, std::string("What differs while it is ") + name + '.'));
    return object(std::move(keys));
}

Schema themeSchema()
{
    using namespace schema;
    std::vector tokens{key("fontFamily", text("font"), "The font of all text.").byDefault("Inter"),
                       key("fontPixels", integer(0, 64),
                           "For a pixel font: the size that it was drawn for. Text then takes whole "
                           "multiples of that, and is not smoothed.")
                           .byDefault(0.0)};
#define LAPIDARY_COLOR(name, value, contrasting) \
    tokens.push_back(key(#name, text("colour"), "").byDefault(value));
#define LAPIDARY_SIZE(name, value) \
    tokens.push_back(key(#name, integer(0, 2000), "In pixels at 1280x720.").byDefault(double{value}));
#define LAPIDARY_TIME(name, value, reduced) \
    tokens.push_back(key(#name, integer(0, 60'000), "In milliseconds.").byDefault(double{value}));
    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE)
    LAPIDARY_THEME_TIMES(LAPIDARY_TIME)
#undef LAPIDARY_COLOR
#undef LAPIDARY_SIZE
#undef LAPIDARY_TIME
    std::vector<std::string> parts;
    std::ranges::transform(skinParts, std::back_inserter(parts), &SkinPart::name);
    tokens.push_back(key("skins", map(skinSchema(), parts.size()),
                         "Nine-patch pictures for the controls, by [part](themes.md#skins): `" +
                             joined(parts, "`, `") + "`."));
    return object(std::move(tokens));
}

Schema scenarioSchema()
{
    using namespace schema;
    constexpr std::size_t maxEntries = 10'000;
    constexpr double maxSeconds = 3600;
    const Schema facets = key("facets", map(map({}, 0), maxEntries),
                              "Mock values by facet type, or as `HotbarSlot/3` with a parameter. Each gives "
                              "some of its fields, and a list gives `rows`.");
    const Schema variables = key("variables", map({}, 0), "Mock values of the game's variables, by name.");
    return object({
        facets,
        variables,
        key("properties", map({}, maxEntries), "The properties that the screen is opened with."),
        key("seconds", number(0.1, maxSeconds), "The length after which it loops.")
            .derived("a second past the last key"),
        key("keys",
            list(object(
                     {key("at", number(0, maxSeconds), "The time, in seconds.").needed(), facets, variables}),
                 maxEntries),
            "Keyframes with later values. Numbers glide from one to the next."),
    });
}

} // namespace

const FileKind& themeFile()
{
    static const FileKind kind{"theme", "",
                               "The colours, sizes, durations and [skins](themes.md) of the game's screens.",
                               themeSchema()};
    return kind;
}

const FileKind& importsFile()
{
    using namespace schema;
    static const FileKind kind{
        "imports", "", "How colours and the blocks of other programs become blocks of the game.",
        object({key("blocks", map(text("block"), 0),
                    "For each colour as `#rrggbb`, or block of another program, the game's block or `air`."),
                key("dataVersion", integer(0, 65535),
                    "The newest `DataVersion` of the schematics that those names came from, which an export "
                    "states.")})};
    return kind;
}

const FileKind& scenarioFile()
{
    static const FileKind kind{"scenario", "scenarios", "Mock values for the screen designer.",
                               scenarioSchema()};
    return kind;
}

} // namespace lapidary
