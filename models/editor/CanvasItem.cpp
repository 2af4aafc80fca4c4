#include "editor/CanvasItem.h"
#include "content/Keys.h"

#include <QGuiApplication>
#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>
#include <QStyleHints>

namespace lapidary {

namespace {

using Vertices = std::vector<QSGGeometry::ColoredPoint2D>;

void addFan(Vertices& vertices, std::span<const Vec2> points, const QColor& colour, float share)
{
    const float alpha = colour.alphaF() * share * 255;
    const auto add = [&](const Vec2& point) {
        vertices.emplace_back().set(static_cast<float>(point.x), static_cast<float>(point.y),
                                    static_cast<uchar>(colour.redF() * alpha),
                                    static_cast<uchar>(colour.greenF() * alpha),
                                    static_cast<uchar>(colour.blueF() * alpha), static_cast<uchar>(alpha));
    };
    for (std::size_t corner = 2; corner < points.size(); ++corner) {
        add(points[0]);
        add(points[corner - 1]);
        add(points[corner]);
    }
}

void addShape(Vertices& vertices, const Overlay::Shape& shape, const QColor& colour)
{
    if (shape.fill > 0)
        addFan(vertices, shape.points, colour, shape.fill);
    for (std::size_t index = shape.closed ? 0 : 1; shape.width > 0 && index < shape.points.size(); ++index) {
        const Vec2& from = shape.points[(index + shape.points.size() - 1) % shape.points.size()];
        const Vec2& to = shape.points[index];
        const Vec2 along = (to - from) * (shape.width / 2 / std::max(glm::distance(from, to), 1e-9));
        const Vec2 across(-along.y, along.x);
        addFan(vertices,
               std::array{from - along + across, to + along + across, to + along - across,
                          from - along - across},
               colour, 1);
    }
}

} // namespace

CanvasItem::CanvasItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
}

void CanvasItem::componentComplete()
{
    QQuickItem::componentComplete();
    connect(m_bench, &Workbench::overlayChanged, this, &QQuickItem::update);
    tellSize();
}

void CanvasItem::tellSize()
{
    if (m_isSheet)
        m_bench->setSheetSize(size());
    else
        m_bench->setViewSize(size());
}

void CanvasItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (isComponentComplete() && parentItem() && window())
        tellSize();
}

void CanvasItem::send(Pointer::Kind kind, const QSinglePointEvent& event, double wheel)
{
    Pointer pointer{kind,
                    {event.position().x(), event.position().y()},
                    Pointer::Button::None,
                    event.modifiers().testFlag(Qt::ShiftModifier),
                    event.modifiers().testFlag(Qt::ControlModifier),
                    wheel,
                    m_isSheet};
    if (kind == Pointer::Kind::Press) {
        const QStyleHints& hints = *QGuiApplication::styleHints();
        pointer.isDouble =
            m_sincePress.isValid() && !m_sincePress.hasExpired(hints.mouseDoubleClickInterval()) &&
            (event.position() - m_pressedAt).manhattanLength() < hints.mouseDoubleClickDistance();
        m_sincePress.start();
        m_pressedAt = event.position();
    }
    if (event.button() == Qt::LeftButton)
        pointer.button = m_panning ? Pointer::Button::Middle : Pointer::Button::Left;
    else if (event.button() != Qt::NoButton)
        pointer.button = event.button() == Qt::RightButton ? Pointer::Button::Right : Pointer::Button::Middle;
    m_last = kind == Pointer::Kind::Leave ? QPointF() : event.position();
    m_bench->point(pointer);
}

void CanvasItem::mousePressEvent(QMouseEvent* event)
{
    m_turning = m_turning || event->button() == Qt::RightButton;
    m_panning = event->button() == Qt::LeftButton ? m_keys.contains(Qt::Key_Space) : m_panning;
    setKeepMouseGrab(true);
    send(Pointer::Kind::Press, *event);
    forceActiveFocus();
}

void CanvasItem::mouseReleaseEvent(QMouseEvent* event)
{
    m_turning = m_turning && event->button() != Qt::RightButton;
    steer();
    send(Pointer::Kind::Release, *event);
}

void CanvasItem::hoverMoveEvent(QHoverEvent* event)
{
    // Qt repeats the last hover event after every frame.
    if (event->position() != m_last)
        send(Pointer::Kind::Move, *event);
}

void CanvasItem::wheelEvent(QWheelEvent* event)
{
    send(Pointer::Kind::Wheel, *event,
         static_cast<double>(event->angleDelta().x() + event->angleDelta().y()) /
             int{QWheelEvent::DefaultDeltasPerStep});
}

void CanvasItem::hold(QKeyEvent& event, bool down)
{
    // The flying keys go by their places, which are not those of their letters in every layout.
    const KeyPlace* place = keyAtScanCode(event.nativeScanCode());
    const int key = place && place->letter != 0 ? place->letter : event.key();
    const bool always = m_holdsKeys &&
                        (key == Qt::Key_Space || (key >= Qt::Key_Left && key <= Qt::Key_Down)) &&
                        event.modifiers() == Qt::NoModifier;
    const bool flies =
        m_turning && key < Qt::Key_Z && QByteArrayView("WASDQE").contains(static_cast<char>(key));
    event.setAccepted(always || flies);
    if (event.isAutoRepeat())
        return;
    if (down && event.isAccepted())
        m_keys.insert(key);
    else
        m_keys.erase(key);
    steer();
}

void CanvasItem::steer()
{
    const auto held = [this](int letter, int arrow = 0) {
        return (m_turning && m_keys.contains(letter)) || m_keys.contains(arrow) ? 1 : 0;
    };
    m_bench->steer({held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left),
                    held(Qt::Key_E) - held(Qt::Key_Q),
                    held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down)});
}

void CanvasItem::focusOutEvent(QFocusEvent* /*event*/)
{
    m_keys.clear();
    steer();
}

QSGNode* CanvasItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    std::vector<QColor> colours;
    for (const QVariant& tone : std::as_const(m_tones))
        colours.push_back(tone.value<QColor>());
    Vertices vertices;
    for (const Overlay::Shape& shape : (m_isSheet ? m_bench->sheet() : m_bench->overlay()).shapes)
        addShape(vertices, shape,
                 shape.colour != 0 ? QColor::fromRgba(shape.colour)
                                   : colours.at(static_cast<std::size_t>(shape.tone)));

    auto* node = static_cast<QSGGeometryNode*>(old);
    if (!node) {
        node = new QSGGeometryNode;
        node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0));
        node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
        node->setMaterial(new QSGVertexColorMaterial);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    }
    node->geometry()->allocate(static_cast<int>(vertices.size()));
    std::ranges::copy(vertices, node->geometry()->vertexDataAsColoredPoint2D());
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

} // namespace lapidary
