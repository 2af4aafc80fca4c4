#include "authoring/document/Forms.h"

#include "core/Error.h"
#include "core/Text.h"

#include "content/Colours.h"
#include "tiles/TileMap.h"
#include <cmath>
#include <glm/gtc/packing.hpp>

namespace lapidary {

using FieldKind = FormField::Kind;

FormField headingField(std::string label, Callback remove)
{
    return {.kind = FieldKind::Heading, .label = std::move(label), .reset = std::move(remove)};
}

FormField noteField(std::string text)
{
    return {FieldKind::Note, std::move(text)};
}

FormField buttonField(std::string label, Callback run)
{
    return {FieldKind::Button, std::move(label), {}, [run = std::move(run)](const std::string&) { run(); }};
}

FormField textField(std::string label, std::string value, SetText set, std::string help)
{
    return {FieldKind::Text, std::move(label), std::move(value), std::move(set), std::move(help)};
}

FormField nameField(const std::shared_ptr<std::string>& name)
{
    return textField("Name", *name, [name](const std::string& text) { *name = text; });
}

FormField flagField(std::string label, bool value, std::function<void(bool)> set, std::string help)
{
    return {FieldKind::Flag, std::move(label), value ? "true" : "false",
            [set = std::move(set)](const std::string& text) { set(text == "true"); }, std::move(help)};
}

FormField choiceField(std::string label, std::string value, std::vector<std::string> choices, SetText set,
                      std::string help)
{
    return {FieldKind::Choice, std::move(label), std::move(value),
            std::move(set),    std::move(help),  std::move(choices)};
}

FormField numbersField(std::string label, const std::vector<double>& values, NumberRange range,
                       std::function<void(const std::vector<double>&)> set, std::string help)
{
    std::vector<std::string> texts;
    std::ranges::transform(values, std::back_inserter(texts), plainNumber);
    const auto parse = [label, range, count = values.size(), set = std::move(set)](const std::string& text) {
        std::vector<double> numbers;
        for (const std::string& word : splitWords(text, ",")) {
            const std::optional number = parseNumber(word);
            if (!number || *number < range.low || *number > range.high ||
                (range.whole && *number != std::floor(*number)))
                throw Error(label + " takes " + (range.whole ? "whole " : "") + "numbers from " +
                            plainNumber(range.low) + " to " + plainNumber(range.high) + ", not " +
                            inQuotes(word));
            numbers.push_back(*number);
        }
        if (numbers.size() != count)
            throw Error(label +
                        (count == 1 ? " needs a number" : " needs " + std::to_string(count) + " numbers"));
        set(numbers);
    };
    return {FieldKind::Numbers, std::move(label), joined(texts, ","), parse, std::move(help)};
}

FormField numberField(std::string label, double value, NumberRange range, std::function<void(double)> set,
                      std::string help)
{
    return numbersField(
        std::move(label), {value}, range,
        [set = std::move(set)](const std::vector<double>& numbers) { set(numbers.front()); },
        std::move(help));
}

FormField countField(std::string label, int& value, int low, int high, std::string help)
{
    return numberField(
        std::move(label), value, {1.0 * low, 1.0 * high, true},
        [&value](double number) { value = static_cast<int>(number); }, std::move(help));
}

std::string plainNumber(double value)
{
    if (std::abs(value) >= 1e14)
        return numberText(value);
    const std::int64_t scaled = std::llround(std::abs(value) * 1e4);
    std::string decimals = std::to_string(10'000 + scaled % 10'000).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return (value < 0 && scaled > 0 ? "-" : "") + std::to_string(scaled / 10'000) +
           (decimals.empty() ? "" : '.' + decimals);
}

std::vector<std::string> listOf(std::span<const std::string> names)
{
    return {names.begin(), names.end()};
}

void checkNewName(const std::string& name)
{
    constexpr std::size_t longest = 64;
    const auto fits = [](char letter) {
        return isNameLetter(letter) || letter == '-' || static_cast<unsigned char>(letter) >= 0x80;
    };
    if (name.empty() || name.size() > longest || !std::ranges::all_of(name, fits))
        throw Error("a name has 1 to 64 letters, digits, dashes and underscores, so " + inQuotes(name) +
                    " cannot be one");
}

PixelRect draggedArea(const std::string& text)
{
    std::vector<double> numbers;
    std::ranges::transform(splitWords(text, ","), std::back_inserter(numbers), [](const std::string& word) {
        return std::clamp(parseNumber(word).value_or(0), 0.0, 1.0);
    });
    numbers.resize(4);
    return {glm::min(Vec2(numbers[0], numbers[1]), Vec2(numbers[2], numbers[3])),
            glm::max(Vec2(numbers[0], numbers[1]), Vec2(numbers[2], numbers[3]))};
}

std::uint32_t overlayColour(const std::string& text)
{
    const glm::uvec4 colour(glm::packUnorm<std::uint8_t>(parseColour(text).value_or(glm::vec4(1))));
    return 0xFF000000 | colour.r << 16 | colour.g << 8 | colour.b;
}

FormField colourField(const std::string& label, std::string value, SetText set, std::string help)
{
    return {FormField::Kind::Colour, label, std::move(value),
            [label, set = std::move(set)](const std::string& text) {
                if (!colourOfText(text))
                    throw Error(label + " takes a colour as #rrggbb or #aarrggbb, not " + inQuotes(text));
                set(lowerCase(text));
            },
            std::move(help)};
}

} // namespace lapidary
