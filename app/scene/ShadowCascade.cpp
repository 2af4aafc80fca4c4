#include "scene/ShadowCascade.h"

#include "core/Zones.h"
#include <glm/geometric.hpp>

namespace lapidary {
namespace {

/// A map is this much wider than its reach, and is moved when half of that is used up.
constexpr double spareWidth = 0.3;
/// While the terrain streams in, a map is drawn at most once in so many frames.
constexpr int framesBetweenJobs = 20;

QVector4D planeOf(const Vec3& axis, double atZero, double scale)
{
    return QVector4D(static_cast<float>(axis.x * scale), static_cast<float>(axis.y * scale),
                     static_cast<float>(axis.z * scale), static_cast<float>(atZero * scale));
}

} // namespace

ShadowCascade::ShadowCascade(WorkerPool& workers, double reach, double step, bool isFine)
    : m_workers(&workers), m_reach(reach), m_step(step), m_isFine(isFine)
{
}

void ShadowCascade::setReach(double reach)
{
    if (std::exchange(m_reach, reach) != reach)
        clear();
}

void ShadowCascade::clear()
{
    m_angles.clear();
    m_settled = true;
    for (Slot& slot : m_slots) {
        if (std::exchange(slot.map, nullptr))
            slot.texture.set({1, 1}, QByteArray(4, 0));
    }
}

void ShadowCascade::note(const Box& box, bool isEdit)
{
    for (auto& [index, angle] : m_angles) {
        if (!angle.job.isPending() && (!angle.drawn || !angle.drawn->meets(box)))
            continue;
        angle.stale.push_back(box);
        angle.hasEdit = angle.hasEdit || isEdit;
    }
}

void ShadowCascade::advance(int index, Angle& angle, const Moment& moment, bool isShown)
{
    const bool isAtOnce =
        m_isFine && isShown && angle.hasEdit && angle.drawn && angle.drawn->covers(moment.eye, m_reach);
    if (isAtOnce && angle.job.isPending()) {
        angle.job = {};
        angle.stale.insert(angle.stale.end(), angle.working.begin(), angle.working.end());
    }
    const bool isAstray = !angle.drawn || !angle.drawn->covers(moment.eye, m_reach * (1 + spareWidth / 3));
    const bool isDue = !angle.stale.empty() && (angle.hasEdit || ++angle.waited > framesBetweenJobs);
    if (angle.job.isPending() || (!isAstray && !isDue))
        return;

    angle.hasEdit = false;
    angle.waited = 0;
    angle.working = std::exchange(angle.stale, {});
    const ShadowMap::Scale scale{ShadowMap::side / (2 * m_reach * (1 + spareWidth)),
                                 std::min(32.0, 8192 / m_reach), m_isFine};
    auto draw = [before = angle.drawn, scale, degrees = index * m_step, moment, changed = angle.working] {
        const Zone zone("shadows");
        auto map =
            before ? std::make_shared<ShadowMap>(*before) : std::make_shared<ShadowMap>(scale, degrees);
        map->update(*moment.casters, moment.eye, changed);
        return Drawn(map);
    };
    // The meshes that are nearest come first.
    if (isAtOnce)
        angle.drawn = draw();
    else
        angle.job = m_workers->start(isShown ? 8 : 400, std::move(draw));
}

void ShadowCascade::update(const Moment& moment)
{
    constexpr std::ptrdiff_t mostJobs = 3;
    const double steps = moment.degrees / m_step;
    const int first = floorToInt(steps);
    for (auto& [index, angle] : m_angles) {
        if (angle.job.isFinished())
            angle.drawn = angle.job.take();
    }
    m_settled = true;
    for (int index = first; index <= first + (moment.isMoving ? 2 : 1); ++index) {
        const bool isShown = index <= first + 1;
        // A sun that outruns the workers must not keep them from finishing anything.
        if (!m_angles.contains(index) && std::ranges::count_if(m_angles, [](const auto& entry) {
                                             return entry.second.job.isPending();
                                         }) >= mostJobs) {
            m_settled = m_settled && !isShown;
            continue;
        }
        Angle& angle = m_angles[index];
        advance(index, angle, moment, isShown);
        m_settled = m_settled && (!isShown || (!angle.job.isPending() && angle.stale.empty()));
    }
    show(steps);
    std::erase_if(m_angles, [&](const auto& entry) {
        return (entry.first < first || entry.first > first + 2) && !entry.second.job.isPending() &&
               std::ranges::none_of(m_slots,
                                    [&](const Slot& slot) { return slot.map && slot.index == entry.first; });
    });
}

void ShadowCascade::show(double steps)
{
    std::vector<int> ready;
    for (const auto& [index, angle] : m_angles) {
        if (angle.drawn)
            ready.push_back(index);
    }
    if (ready.empty())
        return;
    std::ranges::stable_sort(
        ready, {}, [middle = std::floor(steps) + 0.5](int index) { return std::abs(index - middle); });
    ready.resize(2, ready.front());
    // Each stays in the slot that it has.
    if ((m_slots[0].map && m_slots[0].index == ready[1]) || (m_slots[1].map && m_slots[1].index == ready[0]))
        std::swap(ready[0], ready[1]);
    for (std::size_t place = 0; place < m_slots.size(); ++place) {
        Slot& slot = m_slots[place];
        const Drawn& drawn = m_angles.at(ready[place]).drawn;
        slot.index = ready[place];
        if (std::exchange(slot.map, drawn) != drawn)
            slot.texture.set({ShadowMap::side, ShadowMap::side}, drawn->bytes());
    }
    m_share = ready[0] == ready[1]
                  ? 0
                  : static_cast<float>(std::clamp((steps - ready[0]) / (ready[1] - ready[0]), 0.0, 1.0));
}

bool ShadowCascade::covers(const Vec3& eye) const
{
    return std::ranges::all_of(
        m_slots, [&](const Slot& slot) { return slot.map && slot.map->covers(eye, 0.8 * m_reach); });
}

std::pair<QMatrix4x4, QVector4D> ShadowCascade::uniforms(const Vec3& origin) const
{
    // A receiver counts as a little nearer the light, for the rounding of depths.
    constexpr double bias = 2;
    QMatrix4x4 axes;
    QVector4D rows(1, 0, 0, m_share);
    for (int place = 0; place < 2; ++place) {
        const ShadowMap* map = m_slots[place].map.get();
        const Vec3 zero = map ? map->placeOf(origin) : Vec3(0);
        axes.setColumn(2 * place, map ? planeOf(map->axes()[0], zero.x, 1) : QVector4D());
        axes.setColumn(2 * place + 1,
                       map ? planeOf(map->axes()[2], zero.z + bias, 1.0 / 0xFFFF) : QVector4D(0, 0, 0, 2));
        rows[0] = map ? static_cast<float>(glm::length(map->axes()[1])) : 1;
        rows[1 + place] = static_cast<float>(zero.y);
    }
    return {axes, rows};
}

} // namespace lapidary
