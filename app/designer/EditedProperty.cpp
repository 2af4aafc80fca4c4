#include "designer/EditedProperty.h"

#include "authoring/document/Forms.h"
#include "designer/Designer.h"

namespace lapidary {
namespace {

using PropertyKind = EditedProperty::Kind;

bool isLength(const std::string& name)
{
    return isAmong(name, " x y width height spacing radius padding font.pixelSize thickness size cellSize "
                         "pixelSize border.width anchors.margins "
                         "leastCellWidth Layout.preferredWidth Layout.preferredHeight ") ||
           name.ends_with("Margin") || name.ends_with("Offset") || name.ends_with("Padding");
}

PropertyKind kindOfText(const std::string& name)
{
    if (isAmong(name, " icon picture background "))
        return PropertyKind::Picture;
    return isAmong(name, " text title subtitle tip placeholderText placeholder label pattern ") ||
                   name.ends_with("Text")
               ? PropertyKind::Words
               : PropertyKind::Text;
}

PropertyKind kindOf(const QQmlProperty& property, const std::string& name, const QmlLiteral& written)
{
    if (isAmong(name, " effect entity prefab part action input ") ||
        (name == "when" && written.kind != QmlLiteral::Kind::Expression) || property.property().isEnumType())
        return PropertyKind::Choice;
    if (name == "model" || name == "position")
        return name == "model"                                  ? PropertyKind::Model
               : property.propertyType() == QMetaType::QVariant ? PropertyKind::Position
                                                                : PropertyKind::Other;
    switch (property.propertyType()) {
    case QMetaType::Bool:
        return PropertyKind::Flag;
    case QMetaType::Int:
        return isLength(name) ? PropertyKind::Length : PropertyKind::Whole;
    case QMetaType::Float:
    case QMetaType::Double:
        return isLength(name) ? PropertyKind::Length : PropertyKind::Number;
    case QMetaType::QColor:
        return PropertyKind::Colour;
    case QMetaType::QUrl:
        return PropertyKind::Picture;
    case QMetaType::QString:
        return kindOfText(name);
    default:
        return PropertyKind::Other;
    }
}

} // namespace

EditedProperty::EditedProperty(ScreenEditState& state, std::size_t object, std::string name)
    : m_state(&state), m_object(object), m_name(std::move(name))
{
    for (const std::size_t child :
         m_name == "visible" ? state.outline->childrenOf(object) : ScreenEditState::Objects()) {
        if (state[child].bareType() == "Reveal" &&
            state[child].valueOf("target") == state[object].valueOf("id")) {
            m_object = child;
            m_name = "shown";
        }
    }
    const std::string written = state.valueOf(m_object, m_name);
    m_kind = kindOf(
        live(), m_name,
        QmlLiteral::of(written.empty() && state[m_object].bareType() == "Reaction" ? "\"\"" : written));
}

std::string EditedProperty::sourceOfLive() const
{
    using Literal = QmlLiteral::Kind;
    const QQmlProperty property = live();
    const QVariant now = property.read();
    std::string text = now.toString().toStdString();
    if (const QMetaEnum names = property.property().enumerator();
        names.isValid() && names.valueToKey(now.toInt()))
        return QString::fromLatin1(names.scope()).remove(QStringLiteral("QQuick")).toStdString() + '.' +
               names.valueToKey(now.toInt());
    switch (m_kind) {
    case Kind::Flag:
        return text;
    case Kind::Whole:
    case Kind::Number:
        return plainNumber(now.toDouble());
    case Kind::Length:
        return lengthSource(now.toDouble(), m_state->preview()->scale());
    case Kind::Colour:
        for (const auto& [token, colour] : themeColours(*m_state)) {
            if (colour == now.value<QColor>())
                return "Theme." + token;
        }
        return QmlLiteral{Literal::Text, 0, now.value<QColor>().alpha() == 0 ? "transparent" : text}.source();
    case Kind::Words:
        return QmlLiteral{text.empty() ? Literal::Text : Literal::Translated, 0, text}.source();
    case Kind::Text:
    case Kind::Choice:
    case Kind::Picture:
        return QmlLiteral{Literal::Text, 0, text}.source();
    default:
        return {};
    }
}

ConditionalValue EditedProperty::value() const
{
    const std::string written = m_state->valueOf(m_object, m_name);
    return written.empty() ? ConditionalValue{{}, sourceOfLive()} : ConditionalValue::of(written);
}

void EditedProperty::write(QmlText& qml, const std::string& source) const
{
    const bool usesTypes = m_kind == Kind::Choice || source.find("Format.") != std::string::npos ||
                           source.starts_with("Shell.") || source.starts_with("Actions.");
    const std::string adopted = usesTypes ? m_state->adopt(qml, source) : source;
    qml.set(qml.now(m_state->valuesOf(m_object)), m_name, adopted);
}

void EditedProperty::change(const std::string& step, const Edit& edit, const std::string& lost,
                            bool forAll) const
{
    std::vector<std::pair<EditedProperty, ConditionalValue>> edited{{*this, value()}};
    for (const std::size_t other :
         forAll && m_state->selection.contains(m_object) ? m_state->selection : Selection<std::size_t>()) {
        if (const EditedProperty same(*m_state, other, m_name);
            other != m_object && same.live().isWritable() && same.kind() == m_kind)
            edited.emplace_back(same, same.value());
    }
    m_state->changeAsking(step, std::array{QmlOutline::Binding{m_name, lost}}, [edited, edit](QmlText& qml) {
        for (auto [property, value] : edited) {
            edit(value, qml);
            property.write(qml, value.source());
        }
    });
}

std::string EditedProperty::hold(QmlText& qml, const BindSource& source, const std::string& pattern) const
{
    return holdSource(qml, source, pattern.empty() ? source.pattern : pattern,
                      [&](const std::string& facet) { return m_state->adopt(qml, facet); });
}

std::vector<std::pair<std::string, QColor>> themeColours(const ScreenEditState& state)
{
    return state.designer.previewSet().tokens().colours();
}

} // namespace lapidary
