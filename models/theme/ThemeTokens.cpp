#include "theme/ThemeTokens.h"

namespace lapidary {
namespace {

void readColor(const ValueReader& value, QColor& color)
{
    const QColor given = QColor::fromString(QString::fromStdString(value.text("black")).trimmed());
    if (!given.isValid())
        value.fault(inQuotes(value.text()) +
                    R"( is no colour; write "#rrggbb", "#aarrggbb" or a name such as "teal")");
    else if (value.exists())
        color = given;
}

void readTokens(ObjectReader& root, ThemeTokens& tokens)
{
#define LAPIDARY_COLOR(name, value, contrasting) readColor(root.optional(#name), tokens.name);
#define LAPIDARY_SIZE(name, value) tokens.name = root.optional(#name).integer(0, 2000, tokens.name);
#define LAPIDARY_TIME(name, value, reduced) \
    tokens.name = root.optional(#name).integer(0, 60'000, tokens.name);
    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE)
    LAPIDARY_THEME_TIMES(LAPIDARY_TIME)
    tokens.fontFamily =
        QString::fromStdString(root.optional("fontFamily").text(tokens.fontFamily.toStdString()));
}

} // namespace

ThemeTokens readTheme(const GameFolder& folder, Faults& faults)
{
    ThemeTokens tokens;
    for (const Asset& font : folder.list("assets/fonts", {".ttf", ".otf"}, faults))
        tokens.fonts.push_back(font.path);
    try {
        if (folder.has("theme.json"))
            folder.readJson({{}, folder.find("theme.json")}, faults,
                            [&](ObjectReader& root) { readTokens(root, tokens); });
    } catch (const Error& error) {
        faults.add(error);
    }
    return tokens;
}

} // namespace lapidary
