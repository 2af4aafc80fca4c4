#include "theme/ThemeTokens.h"

#include "content/FileKind.h"

namespace lapidary {
namespace {

void readTokens(ObjectReader& root, ThemeTokens& tokens)
{
#define LAPIDARY_COLOR(name, value, contrasting) readColor(root[#name], tokens.name);
#define LAPIDARY_SIZE(name, value) tokens.name = root[#name].integer();
#define LAPIDARY_TIME(name, value, reduced) tokens.name = root[#name].integer();
    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE)
    LAPIDARY_THEME_TIMES(LAPIDARY_TIME)
    tokens.fontFamily = QString::fromStdString(root["fontFamily"].text());
    tokens.fontPixels = root["fontPixels"].integer();
}

} // namespace

std::vector<std::pair<std::string, QColor>> ThemeTokens::colours() const
{
#define LAPIDARY_NAMED_COLOR(name, value, contrasting) {#name, name},
    return {LAPIDARY_THEME_COLORS(LAPIDARY_NAMED_COLOR)};
}

ThemeTokens readTheme(const std::filesystem::path& game, const UnsavedFiles& unsaved, Faults& faults)
{
    const GameFolder folder(game, &unsaved);
    ThemeTokens tokens;
    for (const Asset& font : folder.list("assets/fonts", {".ttf", ".otf"}, faults))
        tokens.fonts.push_back(font.path);
    try {
        // A game's first theme is not on the disk until it is saved.
        if (const bool isSaved = folder.has("theme.json"); isSaved || unsaved.contains(game / "theme.json"))
            folder.readJson({{}, isSaved ? folder.find("theme.json") : game / "theme.json"}, themeFile(),
                            faults, [&](ObjectReader& root) {
                                readTokens(root, tokens);
                                tokens.skins = readSkins(root["skins"], folder);
                            });
    } catch (const Error& error) {
        faults.add(error);
    }
    return tokens;
}

} // namespace lapidary
