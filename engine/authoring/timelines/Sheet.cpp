#include "authoring/timelines/Sheet.h"

namespace lapidary {

const std::vector<Sheet::Row>& Sheet::rows()
{
    if (std::exchange(m_rowsEdition, m_state->edition()) == m_state->edition())
        return m_rows;
    m_rows.clear();
    for (std::size_t index = 0; index < m_state->contents().elements.size(); ++index) {
        const ElementText& element = *m_state->contents().elements[index];
        m_rows.push_back({index});
        for (const TrackText& track :
             m_folded.contains(element.name) ? std::span<const TrackText>() : element.tracks)
            m_rows.push_back({index, &track});
    }
    return m_rows;
}

std::ptrdiff_t Sheet::rowAt(double y) const
{
    return static_cast<std::ptrdiff_t>(std::floor((y - m_axis.low.y + scrolled()) / rowHeight));
}

double Sheet::yOf(std::size_t element, std::string_view track)
{
    return yOfRow(std::ranges::find_if(rows(),
                                       [&](const Row& row) {
                                           return row.element == element &&
                                                  (row.track ? row.track->name : "") == track;
                                       }) -
                  m_rows.begin());
}

double Sheet::overflow()
{
    return std::max(
        0.0, (static_cast<double>(rows().size()) - std::floor((m_axis.high.y - m_axis.low.y) / rowHeight)) *
                 rowHeight);
}

void Sheet::layOut(const Vec2& size)
{
    constexpr double spare = 16;
    m_axis.low = {listWidth, rulerHeight + rowHeight};
    m_axis.high = glm::max(size, m_axis.low + 3 * spare);
    const double seconds = m_state->timeline().seconds;
    const double width = m_axis.high.x - m_axis.low.x;
    m_axis.scale = m_fits ? (width - 2.5 * spare) / seconds
                          : std::clamp(m_axis.scale, std::min(width / seconds / 4, 4000.0), 4000.0);
    m_axis.first = m_fits ? -spare / m_axis.scale : std::clamp(m_axis.first, -spare / m_axis.scale, seconds);
    scroll = std::clamp(scroll, 0.0, overflow());
}

void Sheet::zoom(double factor, double about)
{
    const double x = m_axis.xOf(about);
    m_fits = false;
    m_axis.scale *= factor;
    layOut(m_axis.high);
    m_axis.first = about - (x - m_axis.low.x) / m_axis.scale;
}

void Sheet::reveal(std::size_t element)
{
    const auto scrollTo = [this](double y) {
        scroll = scrolled() +
                 rowHeight * (std::ceil(std::max(0.0, y + rowHeight / 2 - m_axis.high.y) / rowHeight) +
                              std::min(0.0, y - rowHeight / 2 - m_axis.low.y) / rowHeight);
    };
    const std::vector<TrackText>& tracks = m_state->contents().elements.at(element)->tracks;
    if (!tracks.empty() && !m_folded.contains(m_state->contents().elements[element]->name))
        scrollTo(yOf(element, tracks.back().name));
    scrollTo(yOf(element));
}

void Sheet::revealPlayhead()
{
    if (!m_axis.shows(m_axis.xOf(m_state->time)))
        m_axis.first = m_state->time - 2 * rowHeight / m_axis.scale;
}

void Sheet::pan(double points)
{
    m_fits = false;
    m_axis.first -= points / m_axis.scale;
}

void Sheet::toggleFold(const std::string& element)
{
    if (!m_folded.insert(element).second)
        m_folded.erase(element);
    m_rowsEdition.reset();
}

} // namespace lapidary
