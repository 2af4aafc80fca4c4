#include "designer/ItemMover.h"

#include "authoring/screens/QmlIds.h"
#include "designer/Designer.h"

#include <QQmlExpression>

namespace lapidary {

ItemMover::ItemMover(ScreenEditState& state, const ScreenEditState::Objects& objects) : m_state(&state)
{
    for (const std::size_t object : objects)
        m_items.push_back({object, state.placeOf(*state.itemOf(object)), state.areaOf(object)});
}

QRectF ItemMover::bounds() const
{
    PixelRect all;
    for (const Item& item : m_items)
        all.include(pixelsOf(item.area));
    return {QPointF(all.low.x, all.low.y), QPointF(all.high.x, all.high.y)};
}

ItemMover::Length& ItemMover::lengthOf(Item& item, const std::string& name)
{
    const auto [entry, isNew] = item.lengths.try_emplace(name);
    Length& length = entry->second;
    if (!isNew)
        return length;
    length.before = name.starts_with("Layout.") ? item.place.size[name.ends_with("Width") ? 0 : 1]
                                                : m_state->propertyOf(item.object, name).read().toDouble();
    length.value = ConditionalValue::of(m_state->valueOf(item.object, name));
    QObject* live = m_state->liveOf(item.object);
    while (length.holding < length.value.cases.size() &&
           !QQmlExpression(qmlContext(live), live,
                           QString::fromStdString(length.value.cases[length.holding].condition))
                .evaluate()
                .toBool())
        ++length.holding;
    return length;
}

void ItemMover::shift(std::size_t place, const Vec2& low, const Vec2& high)
{
    Item& item = m_items[place];
    if (!m_state->liveOf(item.object))
        return;
    for (auto& entry : item.lengths)
        entry.second.now = entry.second.before;
    for (const Shift& shift : shiftsOf((*m_state)[item.object], item.place, low, high)) {
        Length& length = lengthOf(item, shift.name);
        length.now = length.before + shift.by;
    }
    for (const auto& [name, length] : item.lengths)
        m_state->propertyOf(item.object, name).write(length.now);
}

void ItemMover::shiftAll(const Vec2& by)
{
    for (std::size_t place = 0; place < m_items.size(); ++place)
        shift(place, by, by);
}

void ItemMover::commit(const std::string& name)
{
    ScreenEditState& state = *m_state;
    ScreenEditState::Objects holders;
    std::vector<std::vector<PropertyEdit>> edits;
    std::vector<QmlOutline::Binding> lost;
    // The one instance in the one preview can take the new values as they are.
    bool isShown = state.designer.previewSet().previews().size() == 1 &&
                   state.editor.nameInGame().find('/') == std::string::npos;
    for (Item& item : m_items) {
        holders.push_back(state.valuesOf(item.object));
        edits.emplace_back();
        isShown = isShown && holders.back() == item.object && componentOf(*state.outline, item.object) == 0 &&
                  !state[item.object].find("states");
        for (auto& [property, length] : item.lengths) {
            const bool hasMoved = std::abs(length.now - length.before) >= 0.5;
            lost.push_back({property, hasMoved ? length.source() : ""});
            isShown = isShown && length.value.cases.empty() && !property.starts_with("Layout.") &&
                      !isHandWritten({property, length.source().empty() ? "0" : length.source()});
            if (!hasMoved)
                continue;
            length.source() = lengthSource(length.now, item.place.scale, length.source());
            const QmlLiteral written = QmlLiteral::of(length.source());
            state.propertyOf(item.object, property)
                .write(written.number * (written.kind == QmlLiteral::Kind::Length ? item.place.scale : 1));
            edits.back().push_back({property, length.value.source()});
        }
    }
    const Revision before = state.editor.revision();
    const Callback change = [&] {
        state.changeAsking(name, lost, [holders, edits](QmlText& qml) {
            qml.editEach(holders, [&](QmlText& alone, std::size_t place) {
                for (const PropertyEdit& edit : edits[place])
                    alone.set(0, edit.name, edit.value);
            });
        });
    };
    isShown ? state.designer.keepPreviewDuring(change) : change();
    if (state.editor.revision() == before)
        revert();
}

void ItemMover::revert()
{
    if (std::ranges::any_of(m_items, [](const Item& item) { return !item.lengths.empty(); }))
        m_state->designer.remake();
}

} // namespace lapidary
