#include "designer/Containers.h"

#include "authoring/screens/QmlIds.h"
#include "designer/Preview.h"

namespace lapidary {
namespace {

bool isPositioner(const QmlOutline::Object& object)
{
    return isAmong(object.bareType(), " Row Column Grid Flow RowLayout ColumnLayout GridLayout ");
}

ScreenEditState::Objects itemsIn(ScreenEditState& state, std::size_t container)
{
    ScreenEditState::Objects children = state.outline->childrenOf(container);
    std::erase_if(children, [&](std::size_t child) { return !state.itemOf(child); });
    return children;
}

/// Whether a point comes before an item, in the order in which its parent places them.
bool comesBefore(const QPointF& point, const QRectF& area, const QQuickItem& content)
{
    if (content.inherits("QQuickRow") || content.inherits("QQuickRowLayout"))
        return point.x() < area.center().x();
    if (content.inherits("QQuickColumn") || content.inherits("QQuickColumnLayout"))
        return point.y() < area.center().y();
    return point.y() < area.top() || (point.y() < area.bottom() && point.x() < area.center().x());
}

} // namespace

QQuickItem* contentItemOf(ScreenEditState& state, std::size_t object)
{
    QQuickItem* item = state.itemOf(object);
    if (!item || item->inherits("QQuickLoader") || isAmong(state[object].bareType(), " HudList DragGrid "))
        return nullptr;
    if (item->inherits("QQuickItemView"))
        return nullptr;
    const QMetaObject& meta = *item->metaObject();
    const QVariant list = item->property(meta.classInfo(meta.indexOfClassInfo("DefaultProperty")).value());
    auto* content = qobject_cast<QQuickItem*>(list.value<QQmlListProperty<QObject>>().object);
    return content && content->inherits("QQuickFlickable")
               ? content->property("contentItem").value<QQuickItem*>()
               : content;
}

Arrangement arrangementOf(const QQuickItem& content)
{
    return content.inherits("QQuickLayout") ? Arrangement::LaysOut
           : arranges(&content)             ? Arrangement::Positions
                                            : Arrangement::Free;
}

bool takesDrops(ScreenEditState& state, std::size_t object)
{
    const std::string type = state[object].bareType();
    const bool isPlain = isAmong(type, " Item Rectangle FocusScope ") && state[object].after > object + 1;
    return (isPlain || isPositioner(state[object]) ||
            isAmong(type,
                    " Panel HudPanel NinePatch Scroller TabPage RadialMenu SafeFrame Page MenuPage ")) &&
           contentItemOf(state, object) != nullptr;
}

bool placesItself(ScreenEditState& state, std::size_t object)
{
    const QQuickItem* item = state.itemOf(object);
    if (!item || !item->parentItem() || item->inherits("lapidary::WorldAnchor") ||
        item->inherits("QQuickRepeater") || state[object].bareType() == "NamePlate")
        return true;
    const ItemPlace place = state.placeOf(*item);
    return (place.fills && !state[object].find("anchors.fill")) ||
           (place.isCentred && !state[object].find("anchors.centerIn"));
}

std::size_t mainContainer(const QmlText& qml)
{
    const std::vector children = qml.childrenOf(0);
    const auto frame = std::ranges::find_if(
        children, [&](std::size_t child) { return qml[child].bareType() == "SafeFrame"; });
    return frame == children.end() ? 0 : *frame;
}

DropTargets::DropTargets(ScreenEditState& state, ScreenEditState::Objects moving)
    : m_state(&state), m_moving(std::move(moving))
{
    for (std::size_t object = 1; object < state.outline->objects().size(); ++object) {
        if (std::ranges::binary_search(m_moving, object))
            object = state[object].after - 1;
        else if (takesDrops(state, object) && state.itemOf(object)->isVisible() &&
                 !state.isUntouchable(object))
            m_containers.emplace_back(object, state.areaOf(object));
    }
}

ScreenEditState::Objects DropTargets::childrenOf(std::size_t container) const
{
    ScreenEditState::Objects children = itemsIn(*m_state, container);
    std::erase_if(children, [&](std::size_t child) {
        return std::ranges::binary_search(m_moving, child) || m_state->areaOf(child).isEmpty();
    });
    return children;
}

Landing DropTargets::at(const QPointF& point) const
{
    // An empty row has no size, and a full one no room at its ends.
    constexpr double reach = 6;
    Landing landing{mainContainer(*m_state->outline)};
    if (std::ranges::binary_search(m_moving, landing.container))
        landing.container = 0;
    double least = INFINITY;
    for (const auto& [object, area] : m_containers) {
        const double margin = area.isEmpty() ? 3 * reach : isPositioner((*m_state)[object]) ? reach : 0;
        if (area.adjusted(-margin, -margin, margin, margin).contains(point) &&
            area.width() * area.height() <= least) {
            least = area.width() * area.height();
            landing.container = object;
        }
    }
    const QQuickItem* content = contentItemOf(*m_state, landing.container);
    for (const std::size_t child :
         arranges(content) ? childrenOf(landing.container) : ScreenEditState::Objects()) {
        if (!landing.before && comesBefore(point, m_state->areaOf(child), *content))
            landing.before = child;
    }
    return landing;
}

void DropTargets::draw(Overlay& overlay, const Landing& landing) const
{
    drawOutline(overlay, m_state->onCanvas(m_state->areaOf(landing.container)), Overlay::Tone::Region,
                landing.container > 0 ? 0.08F : 0, 2);
    const QQuickItem* content = contentItemOf(*m_state, landing.container);
    const ScreenEditState::Objects children =
        arranges(content) ? childrenOf(landing.container) : ScreenEditState::Objects();
    if (children.empty())
        return;
    const PixelRect beside =
        pixelsOf(m_state->onCanvas(m_state->areaOf(landing.before.value_or(children.back()))));
    const bool isColumn = content->inherits("QQuickColumn") || content->inherits("QQuickColumnLayout");
    const Vec2 corner = landing.before ? beside.low : beside.high;
    overlay.line(
        corner, corner + beside.size() * (isColumn ? Vec2(1, 0) : Vec2(0, 1)) * (landing.before ? 1.0 : -1.0),
        Overlay::Tone::Region, 3);
}

Receiver::Receiver(ScreenEditState& state, QmlText& qml, const Landing& landing)
    : m_qml(&qml), m_content(contentItemOf(state, landing.container)),
      m_key(static_cast<QmlText::Key>(landing.container))
{
    if (!m_content)
        throw Error("nothing can be put into this " + state[landing.container].bareType());
    m_arrangement = arrangementOf(*m_content);
    if (landing.before)
        m_before = static_cast<QmlText::Key>(*landing.before);
    const ScreenEditState::Objects held = state[landing.container].bareType() == "HudPanel"
                                              ? itemsIn(state, landing.container)
                                              : ScreenEditState::Objects();
    if (held.size() != 1)
        return;
    if (isPositioner(state[held.front()])) {
        *this = Receiver(state, qml, {held.front()});
        return;
    }
    const std::string column = state.adopt(qml, "Column {\n    spacing: Theme.gap\n}");
    m_key = qml.keyOf(qml.addBefore(qml.now(held.front()), column));
    place(qml, qml.move(qml.now(held.front()), *qml.find(m_key)), state.placeOf(*state.itemOf(held.front())),
          {});
}

std::size_t Receiver::add(const std::string& source)
{
    return m_before ? m_qml->addBefore(*m_qml->find(*m_before), source)
                    : m_qml->add(*m_qml->find(m_key), source);
}

std::size_t Receiver::take(std::size_t object)
{
    return m_qml->move(object, *m_qml->find(m_key), m_before ? m_qml->find(*m_before) : std::nullopt);
}

void Receiver::place(QmlText& qml, std::size_t object, ItemPlace from, const QRectF& area) const
{
    from.parentSize = {m_content->width(), m_content->height()};
    from.position = glm::clamp(vectorOf(m_content->mapFromScene(area.topLeft())), Vec2(0),
                               glm::max(from.parentSize - from.size, 0.0));
    placeAnew(qml, object, from, m_arrangement);
}

} // namespace lapidary
