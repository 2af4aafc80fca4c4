#include "designer/Audit.h"

#include "designer/Preview.h"
#include "input/MenuFocus.h"

#include <QQuickItem>

namespace lapidary {
namespace {

QRectF areaOf(const QQuickItem& item)
{
    return item.mapRectToScene({{}, item.size()});
}

/// Whether one sticks out of the other by more than rounding does.
bool exceeds(const QRectF& area, const QRectF& bounds)
{
    return !bounds.adjusted(-1.5, -1.5, 1.5, 1.5).contains(area);
}

bool isClicked(const QQuickItem& item)
{
    const auto isTapHandler = [](const QObject* child) { return child->inherits("QQuickTapHandler"); };
    return item.inherits("QQuickAbstractButton") || std::ranges::any_of(item.children(), isTapHandler) ||
           (item.inherits("QQuickMouseArea") && item.acceptedMouseButtons() != Qt::NoButton);
}

/// Where the letters of a text are.
QRectF inkOf(const QQuickItem& text)
{
    const auto number = [&](const char* name) { return text.property(name).toDouble(); };
    const QSizeF size(number("contentWidth"), number("contentHeight"));
    const QRectF room = QRectF({}, text.size())
                            .adjusted(number("leftPadding"), number("topPadding"), -number("rightPadding"),
                                      -number("bottomPadding"));
    const int alignment =
        text.property("effectiveHorizontalAlignment").toInt() | text.property("verticalAlignment").toInt();
    const auto share = [alignment](int end, int middle) {
        return (alignment & end) != 0 ? 1 : (alignment & middle) != 0 ? 0.5 : 0;
    };
    return text.mapRectToScene(
        {{room.left() + (room.width() - size.width()) * share(Qt::AlignRight, Qt::AlignHCenter),
          room.top() + (room.height() - size.height()) * share(Qt::AlignBottom, Qt::AlignVCenter)},
         size});
}

class Auditor {
public:
    Auditor(Audit& audit, Preview& preview, int target)
        : m_audit(audit), m_preview(preview), m_target(target), m_whole({}, preview.display().size),
          m_safe(m_whole.marginsRemoved(preview.display().unsafe))
    {
    }

    void run()
    {
        followFocus();
        visit(*m_preview.window().contentItem(), {m_whole, m_whole});
    }

private:
    /// What an item's ancestors impose on it.
    struct Surroundings {
        QRectF shown;
        /// The rectangle that clips it. Null inside a view that scrolls, where clipping is not for good.
        QRectF bounds;
        bool inControl = false;
    };

    void note(Audit::Kind kind, const QQuickItem& item, const QRectF& area, const std::string& cause)
    {
        m_audit.findings.push_back({kind, area, m_preview.ownOriginOf(item).text() + ": " + cause});
    }

    static std::string nameOf(const QQuickItem& item)
    {
        const std::string text = item.property("text").toString().toStdString();
        return text.empty()
                   ? Facet::typeName(*item.metaObject()).remove(QStringLiteral("QQuick")).toStdString()
                   : inQuotes(text);
    }

    void followFocus()
    {
        const std::vector controls = controlsIn(m_preview.window());
        std::vector<const QQuickItem*> reached;
        if (!controls.empty())
            reached.push_back(controls.front());
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const QQuickItem* from = reached[next];
            m_audit.stops.push_back(areaOf(*from));
            for (const QPoint way : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
                // A slider takes the left and right arrows for itself.
                const bool isTaken = way.x() != 0 && from->inherits("QQuickSlider");
                const QQuickItem* to = isTaken ? nullptr : neighbourOf(*from, way, controls);
                if (to && std::ranges::count(reached, to) == 0) {
                    reached.push_back(to);
                    m_audit.moves.emplace_back(areaOf(*from).center(), areaOf(*to).center());
                }
            }
        }
        for (const QQuickItem* control : controls) {
            if (std::ranges::count(reached, control) == 0)
                note(Audit::Kind::Unreachable, *control, areaOf(*control),
                     "no arrow leads to " + nameOf(*control));
        }
    }

    void checkText(const QQuickItem& text, const Surroundings& around)
    {
        const QRectF ink = inkOf(text);
        const bool overflows =
            text.width() > 0 && text.property("contentWidth").toDouble() > text.width() + 1.5;
        if (text.property("truncated").toBool() || overflows ||
            (!around.bounds.isNull() && exceeds(ink, around.bounds)))
            note(Audit::Kind::Clipped, text, ink, nameOf(text) + " does not fit");
    }

    void checkTarget(const QQuickItem& item)
    {
        const QRectF area = areaOf(item);
        // Keys and gamepads have their own way to do what a page's back button does, or a control that shows
        // a Prompt.
        const bool hasOwnWay = item.property("hasOwnInput").toBool() ||
                               item.findChild<QQuickItem*>(QStringLiteral("cap")) ||
                               item.inherits("QQuickMultiPointTouchArea");
        if (!item.activeFocusOnTab() && !hasOwnWay)
            note(Audit::Kind::Unreachable, item, area,
                 nameOf(item) + " answers a click, but never has the focus");
        if (std::min(area.width(), area.height()) < m_target)
            note(Audit::Kind::Small, item, area,
                 nameOf(item) + " is only " + std::to_string(qRound(area.width())) + " by " +
                     std::to_string(qRound(area.height())) + " pixels to touch");
    }

    void visit(const QQuickItem& item, Surroundings around)
    {
        if (!item.isVisible() || item.opacity() == 0)
            return;
        const bool isText = item.inherits("QQuickText") && !item.property("text").toString().isEmpty();
        const bool isTarget =
            !around.inControl && item.isEnabled() && !item.size().isEmpty() &&
            (item.activeFocusOnTab() || isClicked(item) || item.inherits("QQuickMultiPointTouchArea"));
        const QRectF area = isText ? inkOf(item) : areaOf(item);
        // What fills the display is a background, which is meant to reach the edges.
        const bool isGround = !exceeds(m_whole, area);
        const QRectF seen = around.bounds.isNull() ? area & around.shown : area;
        if (isText)
            checkText(item, around);
        if (isTarget && !isGround)
            checkTarget(item);
        const bool isContent =
            isText || isTarget || item.inherits("QQuickImage") || item.inherits("QQuickProgressBar");
        if (isContent && !isGround && !around.inControl && !seen.isEmpty() && exceeds(seen, m_safe))
            note(Audit::Kind::Unsafe, item, seen, nameOf(item) + " is outside the safe area");

        around.inControl = around.inControl || (isTarget && !isGround);
        if (item.clip()) {
            around.shown &= areaOf(item);
            around.bounds = around.bounds.isNull() ? areaOf(item) : around.bounds & areaOf(item);
        }
        if (item.inherits("QQuickFlickable"))
            around.bounds = {};
        for (const QQuickItem* child : item.childItems())
            visit(*child, around);
    }

    Audit& m_audit;
    Preview& m_preview;
    int m_target;
    QRectF m_whole;
    QRectF m_safe;
};

} // namespace

Audit::Audit(Preview& preview, int target)
{
    preview.polish();
    Auditor(*this, preview, target).run();
}

} // namespace lapidary
