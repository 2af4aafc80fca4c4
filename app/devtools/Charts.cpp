#include "devtools/Charts.h"

#include <QPainter>

namespace lapidary {

void MarkLanes::paint(QPainter* painter)
{
    if (!m_time || m_colours.isEmpty())
        return;
    const std::vector marks = m_time->marks(static_cast<std::size_t>(std::max(0.0, width() / m_markWidth)));
    const double lane = height() / static_cast<double>(m_colours.size());
    for (int kind = 0; kind < m_colours.size(); ++kind) {
        const auto colour = m_colours[kind].value<QColor>();
        for (int part = 0; part < std::ssize(marks); ++part) {
            if ((marks[part] >> kind & 1) != 0)
                painter->fillRect(
                    QRectF(part * m_markWidth, height() - (kind + 1) * lane, m_markWidth, lane - 1), colour);
        }
    }
}

void FrameBars::paint(QPainter* painter)
{
    if (!m_frames)
        return;
    const double step = width() / FramesProbe::maxBars;
    double left = width() - step * static_cast<double>(m_frames->bars().size());
    for (const FramesProbe::Bar& bar : m_frames->bars()) {
        double top = height();
        for (int part = 0; part < std::ssize(bar); ++part) {
            const double high = bar[part] / m_frames->ceiling() * height();
            painter->fillRect(QRectF(left, top -= high, step, high), m_colours.value(part).value<QColor>());
        }
        left += step;
    }
}

} // namespace lapidary
