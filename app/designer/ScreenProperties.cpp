#include "designer/ScreenProperties.h"

#include "authoring/document/Forms.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "facets/FacetTypes.h"
#include "formats/tiled/JsonVocabulary.h"

#include <QQmlProperty>

namespace lapidary {

namespace {

using Literal = QmlLiteral::Kind;

constexpr auto ofVariable = "Variable ";

bool isLength(const std::string& name)
{
    return isAmong(name, " x y width height spacing radius padding font.pixelSize ") ||
           name.ends_with("Margin") || name.ends_with("Offset") || name.ends_with("Padding");
}

/// What a form would write for a property's present value. It is an expression where a form cannot.
QmlLiteral literalOf(const QQmlProperty& property, double scale)
{
    const std::string name = property.name().toStdString();
    const QVariant value = property.isProperty() && property.isWritable() ? property.read() : QVariant();
    switch (value.typeId()) {
    case QMetaType::Bool:
        return {Literal::Flag, 0, value.toBool() ? "true" : "false"};
    case QMetaType::Int:
    case QMetaType::Double:
        return isLength(name) ? QmlLiteral{Literal::Length, std::round(value.toDouble() / scale)}
                              : QmlLiteral{Literal::Number, value.toDouble()};
    case QMetaType::QColor:
    case QMetaType::QUrl:
    case QMetaType::QString:
        return {isAmong(name, " text title subtitle tip placeholderText ") ? Literal::Translated
                                                                           : Literal::Text,
                0, value.toString().toStdString()};
    default:
        return {};
    }
}

std::string writtenAs(const QmlLiteral& literal)
{
    if (literal.kind == Literal::Number || literal.kind == Literal::Length)
        return plainNumber(literal.number) +
               (literal.kind == Literal::Length && literal.number != 0 ? " * Theme.scale" : "");
    if (literal.kind == Literal::Flag)
        return literal.text;
    return literal.kind == Literal::Translated ? "qsTr(" + jsonString(literal.text) + ')'
                                               : jsonString(literal.text);
}

QQmlProperty liveProperty(QObject* live, const std::string& name)
{
    return live ? QQmlProperty(live, QString::fromStdString(name), qmlContext(live)) : QQmlProperty();
}

/// `type` is that of the property, as QMetaType has it.
FormField fieldOfLiteral(const std::string& label, const QmlLiteral& literal, int type, const SetText& write)
{
    if (literal.kind == Literal::Flag)
        return flagField(label, literal.text == "true", [write](bool on) { write(on ? "true" : "false"); });
    if (literal.kind == Literal::Number || literal.kind == Literal::Length)
        return numberField(
            label, literal.number, {.whole = type == QMetaType::Int && literal.kind == Literal::Number},
            [write, literal](double number) {
                write(writtenAs({literal.kind, number}));
            },
            literal.kind == Literal::Length ? "In pixels at 1280 by 720. It grows with the display." : "");
    const bool isColour = type == QMetaType::QColor;
    FormField field = textField(label, literal.text, [write, literal, isColour](const std::string& text) {
        if (isColour && !QColor::isValidColorName(QString::fromStdString(text)))
            throw Error(inQuotes(text) + " is no colour");
        write(writtenAs({literal.kind, 0, text}));
    });
    field.kind = isColour ? FormField::Kind::Colour : FormField::Kind::Text;
    return field;
}

bool isPlain(QObject* live, const std::string& name)
{
    return literalOf(liveProperty(live, name), 1).kind != Literal::Expression;
}

/// The properties that the text sets, and the usual others.
std::vector<std::string> propertiesToShow(const QmlOutline::Object& object, QObject* live)
{
    std::vector<std::string> shown;
    for (const QmlOutline::Binding& binding : object.bindings) {
        // The anchors have choices of their own.
        if (binding.name != "id" && (isHandWritten(binding) || !binding.value.starts_with("parent")))
            shown.push_back(binding.name);
    }
    for (const std::string& name :
         splitWords("text title value maximum color source font.pixelSize width height visible opacity")) {
        if (!object.find(name) && live && isPlain(live, name) &&
            (name != "font.pixelSize" || live->inherits("QQuickText")))
            shown.push_back(name);
    }
    return shown;
}

std::vector<std::string> fieldsToBind(const Game& game)
{
    std::vector<std::string> fields;
    for (const Variable& variable : game.variables)
        fields.push_back(ofVariable + variable.name);
    for (const FacetType& type : facetTypes()) {
        const std::string name = type.name.toStdString() + '.';
        if (type.isList && type.parameters.isEmpty())
            fields.insert(fields.end(), {name + "count", name + "rows"});
        for (const FacetType::Field& field : type.fields) {
            if (!type.isList && type.parameters.isEmpty())
                fields.push_back(name + field.name.toStdString());
        }
    }
    return fields;
}

void addAnchors(ScreenEditState& state, Fields& form, const QQuickItem& item)
{
    const ItemPlace place = state.placeOf(item);
    if (place.isArranged)
        return form.push_back(noteField("Its parent places it, so it has no anchors."));
    for (int axis = 0; axis < 2; ++axis) {
        const std::vector<std::string> names{"Free", axis == 0 ? "Left" : "Top", "Centre",
                                             axis == 0 ? "Right" : "Bottom", "Stretched"};
        const SetText set = [&state, place, axis, names](const std::string& name) {
            const auto anchoring = static_cast<Anchoring>(std::ranges::find(names, name) - names.begin());
            state.changeProperties("Anchor " + (*state.outline)[*state.chosen()].bareType(),
                                   reanchor((*state.outline)[*state.chosen()], place, axis, anchoring));
        };
        form.push_back(choiceField(
            axis == 0 ? "Anchor across" : "Anchor down",
            names[static_cast<std::size_t>(anchoringOf((*state.outline)[*state.chosen()], place, axis))],
            names, set, "What of its parent it keeps its distance from, on a display of another size."));
    }
}

void addProperty(ScreenEditState& state, Fields& form, const std::string& name, QObject* live)
{
    const QmlOutline::Object& object = (*state.outline)[*state.chosen()];
    const QmlOutline::Binding* binding = object.find(name);
    const QQmlProperty property = liveProperty(live, name);
    const QmlLiteral literal =
        binding ? QmlLiteral::of(binding->value) : literalOf(property, state.preview()->scale());
    const SetText write = [&state, name, chosen = *state.chosen()](const std::string& source) {
        state.change((source.empty() ? "Unset " : "Set ") + name, [&](QmlText& qml) {
            source.empty() ? qml.unset(chosen, name) : qml.set(chosen, name, source);
        });
    };
    const std::string label = name.starts_with("anchors.") ? name.substr(name.find('.') + 1) : name;
    if (literal.kind == Literal::Expression && binding && binding->value.find('\n') != std::string::npos) {
        const auto line = static_cast<int>(std::ranges::count(
                              std::string_view(state.outline->text()).substr(0, binding->begin), '\n')) +
                          1;
        form.push_back(buttonField(label + " ƒ: line " + std::to_string(line),
                                   [&state, line] { state.context().showLine(line); }));
        return;
    }
    if (literal.kind == Literal::Expression) {
        const std::string now = property.isProperty() ? property.read().toString().toStdString() : "";
        form.push_back(textField(
            label + " ƒ", object.valueOf(name),
            [write](const std::string& text) { write(QString::fromStdString(text).trimmed().toStdString()); },
            "An expression." + (now.empty() ? "" : " It now gives " + inQuotes(now) + '.')));
    } else {
        form.push_back(fieldOfLiteral(label, literal, property.propertyType(), write));
    }
    if (binding)
        form.back().reset = [write] { write({}); };
}

void bindToFacet(ScreenEditState& state, const std::string& property, const std::string& field)
{
    const Variable* variable = field.starts_with(ofVariable)
                                   ? state.game().variables.find(field.substr(field.find(' ') + 1))
                                   : nullptr;
    const std::string type = variable ? "GameVariable" : field.substr(0, field.find('.'));
    const std::string parameter = variable ? jsonString(variable->name) : "";
    const bool isNumber =
        variable && (variable->kind == ValueType::Kind::Integer || variable->kind == ValueType::Kind::Number);
    const std::string ofValue = property == "text" ? "text" : isNumber ? "number" : "value";
    const std::string member = variable ? ofValue : field.substr(field.find('.') + 1);
    const auto held = std::ranges::find_if(state.outline->objects(), [&](const QmlOutline::Object& object) {
        return object.parent == 0 && object.bareType() == type && object.find("id") &&
               object.valueOf("name") == parameter;
    });
    const bool isNew = held == state.outline->objects().end();
    const std::string wanted = variable ? variable->name + "Variable" : type;
    const std::string id = isNew ? state.outline->freeId(lowerCase(wanted.substr(0, 1)) + wanted.substr(1))
                                 : held->valueOf("id");

    std::vector<PropertyEdit> edits{{property, id + '.' + member}};
    // A meter's value needs its maximum bound too.
    const std::string most = type + ".max" +
                             QString::fromStdString(member.substr(0, 1)).toUpper().toStdString() +
                             member.substr(1);
    const QmlOutline::Binding* maximum = (*state.outline)[*state.chosen()].find("maximum");
    if (property == "value" && maximum && !isHandWritten(*maximum) &&
        std::ranges::count(fieldsToBind(state.game()), most) > 0)
        edits.push_back({"maximum", id + most.substr(type.size())});
    state.changeProperties("Bind " + property, edits, [=](QmlText& qml) {
        if (isNew)
            qml.add(0,
                    qml.use("Lapidary.Facets", type) + " { id: " + id +
                        (parameter.empty() ? "" : "; name: " + parameter) + " }",
                    true);
    });
}

void addBinder(ScreenEditState& state, Fields& form, const std::vector<std::string>& properties)
{
    if (properties.empty())
        return;
    if (state.bindTarget.first != *state.chosen() ||
        std::ranges::count(properties, state.bindTarget.second) == 0) {
        const std::vector<std::string> usual{"value", "text", "visible", properties.front()};
        state.bindTarget = {*state.chosen(), *std::ranges::find_first_of(usual, properties)};
    }
    const QmlOutline::Binding* bound = (*state.outline)[*state.chosen()].find(state.bindTarget.second);
    form.push_back(choiceField("Bind", state.bindTarget.second, properties,
                               [&state](const std::string& name) { state.bindTarget.second = name; }));
    form.push_back(choiceField(
        "To", bound && isHandWritten(*bound) ? bound->value.substr(0, bound->value.find('\n')) : "",
        fieldsToBind(state.game()),
        [&state](const std::string& field) { bindToFacet(state, state.bindTarget.second, field); },
        "A field of a facet, or one of the game's variables."));
    form.back().depth = 1;
}

} // namespace

void addProperties(ScreenEditState& state, Fields& form)
{
    if (!state.outline || !state.chosen())
        return form.push_back(
            noteField(state.outline ? "Choose an item in the preview or in the outline, or drag a widget in."
                                    : "Mend the fault in the text to see the properties."));
    const QmlOutline::Object& object = (*state.outline)[*state.chosen()];
    QObject* live = state.liveOf(state.chosen());
    const std::vector shown = propertiesToShow(object, live);
    std::vector<std::string> others;
    for (int index = 0; live && index < live->metaObject()->propertyCount(); ++index) {
        if (const std::string name = live->metaObject()->property(index).name();
            std::ranges::count(shown, name) == 0 && isPlain(live, name))
            others.push_back(name);
    }
    std::ranges::sort(others);
    others.erase(std::ranges::unique(others).begin(), others.end());

    form.push_back(headingField(object.bareType() + "  " + object.valueOf("id")));
    addBinder(state, form, shown);
    if (const auto* item = qobject_cast<QQuickItem*>(live); item && state.chosen() > 0 && item->parentItem())
        addAnchors(state, form, *item);
    for (const std::string& name : shown)
        addProperty(state, form, name, live);
    if (!others.empty())
        form.push_back(choiceField("Add a property", "", others, [&state](const std::string& name) {
            if (QObject* now = state.liveOf(state.chosen()))
                state.changeProperties(
                    "Set " + name,
                    {{name, writtenAs(literalOf(liveProperty(now, name), state.preview()->scale()))}});
        }));
}

} // namespace lapidary
