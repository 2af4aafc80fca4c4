#include "designer/ValueFields.h"

#include "core/Files.h"
#include "designer/Designer.h"
#include "designer/GamePictures.h"
#include "formats/Json.h"
#include "formats/tiled/JsonVocabulary.h"
#include "shell/GameUrls.h"
#include "sim/Snapshot.h"

namespace lapidary {
namespace {

using Literal = QmlLiteral::Kind;
using ValueKind = EditedProperty::Kind;

constexpr auto noName = "None";

FormField colourField(const EditedProperty& property, const std::string& label, const std::string& shown,
                      const SetText& write)
{
    const std::vector colours = themeColours(property.state());
    const auto tokenNamed = [colours](const std::string& name) {
        const auto found = std::ranges::find(colours, name, &decltype(colours)::value_type::first);
        return found == colours.end() ? QColor() : found->second;
    };
    FormField field = textField(
        label, shown,
        [write, tokenNamed](const std::string& text) {
            if (!tokenNamed(text).isValid() && !QColor::isValidColorName(QString::fromStdString(text)))
                throw Error(inQuotes(text) + " is no colour");
            write(tokenNamed(text).isValid() ? "Theme." + text : jsonString(text));
        },
        "A colour, or the name of one of the theme's.");
    field.kind = FormField::Kind::Colour;
    for (const auto& colour : colours)
        field.choices.push_back(colour.first);
    const QColor now =
        tokenNamed(shown).isValid() ? tokenNamed(shown) : QColor(QString::fromStdString(shown));
    field.marks = {{{Vec2(0), Vec2(0)}, now.name(QColor::HexArgb).toStdString()}};
    return field;
}

std::vector<std::string> namesOfEntities(const ScreenEditState& state)
{
    std::set<std::string> names{"player"};
    state.designer.previewSet().session().snapshot()->entities.forEach<Identity>(
        [&](Entity, const Identity& identity) { names.insert(identity.given); });
    names.erase("");
    return {names.begin(), names.end()};
}

std::vector<std::string> choicesOf(const EditedProperty& property)
{
    const ScreenEditState& state = property.state();
    const std::string& name = property.name();
    if (name == "effect")
        return splitWords(state[property.object()].bareType() == "Reveal"
                              ? "fade pop fromLeft fromRight fromTop fromBottom"
                              : "pulse shake hop blink");
    if (name == "when")
        return splitWords("changes falls rises holds");
    std::vector<std::string> names = name == "entity"   ? namesOfEntities(state)
                                     : name == "prefab" ? listOf(state.game().prefabs.names())
                                     : name == "part" ? splitWords("panel hudPanel dialog toast toolTip slot")
                                                      : listOf(state.game().actions.names());
    if (state[property.object()].bareType() == "DragGrid")
        names.insert(names.begin(), "moveStack");
    names.insert(names.begin(), noName);
    return names;
}

FormField enumValueField(const QMetaEnum& names, const std::string& label, const std::string& source,
                         const SetText& write)
{
    std::vector<std::string> keys;
    for (int index = 0; index < names.keyCount(); ++index)
        keys.emplace_back(names.key(index));
    const std::string scope =
        QString::fromLatin1(names.scope()).remove(QStringLiteral("QQuick")).toStdString();
    return choiceField(label, source.substr(source.find('.') + 1), keys,
                       [write, scope](const std::string& key) { write(scope + '.' + key); });
}

std::optional<FormField> positionField(const std::string& label, const std::string& source,
                                       const SetText& write)
{
    std::vector<double> place(3);
    try {
        const JsonValue list = parseJson(source.empty() ? "[0, 0, 0]" : source, {});
        if (list.children.size() != place.size())
            return std::nullopt;
        std::ranges::transform(list.children, place.begin(), &JsonValue::number);
    } catch (const Error&) {
        return std::nullopt;
    }
    return numbersField(
        label, place, {},
        [write](const std::vector<double>& to) {
            write('[' + plainNumber(to[0]) + ", " + plainNumber(to[1]) + ", " + plainNumber(to[2]) + ']');
        },
        "In blocks. It counts where there is no entity.");
}

FormField textValueField(const EditedProperty& property, const std::string& label, const QmlLiteral& literal,
                         const SetText& write)
{
    ScreenEditState& state = property.state();
    switch (property.kind()) {
    case ValueKind::Colour:
        return colourField(property, label, literal.text, write);
    case ValueKind::Picture: {
        const std::filesystem::path file = fileOfPicture(state, literal.source());
        return pictureField(state.designer, state.context(), label,
                            file.empty() ? literal.text : relativeText(file, state.context().folder),
                            [write](const std::string& path) { write(pictureSource(path)); });
    }
    case ValueKind::Choice:
        return choiceField(label, literal.text.empty() ? noName : literal.text, choicesOf(property),
                           [write, isNeeded = property.name() == "action" || property.name() == "input" ||
                                              !property.value().cases.empty()](const std::string& name) {
                               write(name != noName ? jsonString(name) : isNeeded ? "\"\"" : "");
                           });
    default:
        const bool translates =
            literal.kind == Literal::Translated ||
            (property.kind() == ValueKind::Words && (literal.text.empty() || !property.isSet()));
        return textField(label, literal.text, [write, translates](const std::string& text) {
            write(QmlLiteral{translates && !text.empty() ? Literal::Translated : Literal::Text, 0, text}
                      .source());
        });
    }
}

FormField expressionField(const EditedProperty& property, const std::string& label, const std::string& source,
                          const SetText& write)
{
    ScreenEditState& state = property.state();
    if (source.find('\n') != std::string::npos) {
        const std::size_t holder = property.isSet() ? state.valuesOf(property.object()) : property.object();
        const int line = state.outline->lineAt(state[holder].find(property.name())->begin);
        return buttonField(label + " ƒ: line " + std::to_string(line),
                           [&state, line] { state.context().enterLine(line); });
    }
    const std::string now =
        property.live().isProperty() ? property.live().read().toString().toStdString() : "";
    return textField(
        label + " ƒ", source,
        [write](const std::string& text) { write(QString::fromStdString(text).trimmed().toStdString()); },
        "An expression." + (now.empty() ? "" : " It now gives " + inQuotes(now) + '.'));
}

} // namespace

std::filesystem::path fileOfPicture(const ScreenEditState& state, const std::string& source)
{
    const QUrl given(QString::fromStdString(QmlLiteral::of(source).text));
    const QUrl own = QUrl::fromLocalFile(QString::fromStdString(pathText(state.editor.path())));
    const QUrl url = resolveGameUrl(own.resolved(given), state.context().folder);
    return given.isEmpty() || !url.isLocalFile() ? std::filesystem::path()
                                                 : pathFromText(url.toLocalFile().toStdString());
}

FormField valueField(const EditedProperty& property, const std::string& label, const std::string& source,
                     const SetText& write)
{
    const QmlLiteral literal = QmlLiteral::of(source);
    const bool isName =
        !source.empty() && std::ranges::count(source, '.') == 1 &&
        std::ranges::all_of(source, [](char letter) { return isNameLetter(letter) || letter == '.'; });
    if (literal.kind == Literal::Flag)
        return flagField(label, literal.text == "true", [write](bool on) { write(on ? "true" : "false"); });
    if (literal.kind == Literal::Number || literal.kind == Literal::Length) {
        const Literal kind =
            property.kind() == ValueKind::Length && literal.number == 0 ? Literal::Length : literal.kind;
        return numberField(
            label, literal.number, {.whole = property.kind() == ValueKind::Whole},
            [write, kind](double number) {
                write(QmlLiteral{kind, number}.source());
            },
            kind == Literal::Length ? "In pixels at 1280 by 720. It grows with the display." : "");
    }
    if (literal.kind != Literal::Expression)
        return textValueField(property, label, literal, write);
    if (property.kind() == ValueKind::Colour && isName && source.starts_with("Theme."))
        return colourField(property, label, source.substr(source.find('.') + 1), write);
    if (const QMetaEnum names = property.live().property().enumerator();
        names.isValid() && isName && source.front() < 'a')
        return enumValueField(names, label, source, write);
    const std::optional position =
        property.kind() == ValueKind::Position ? positionField(label, source, write) : std::nullopt;
    return position ? *position : expressionField(property, label, source, write);
}

} // namespace lapidary
