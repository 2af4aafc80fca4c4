#include "authoring/timelines/Curves.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

using Tone = Overlay::Tone;

constexpr double margin = 22;
constexpr double curveReach = 7;

/// The least and the greatest number among a track's keys.
std::pair<double, double> rangeOf(const KeyTrack& track)
{
    double least = std::numeric_limits<double>::max();
    double most = -least;
    for (const KeyTrack::Key& key : track.keys) {
        for (std::size_t axis = 0; axis < std::max<std::size_t>(1, key.value.record().size()); ++axis) {
            const double number =
                key.value.record().empty() ? key.value.number() : key.value.record()[axis].second.number();
            least = std::min(least, number);
            most = std::max(most, number);
        }
    }
    return least < most ? std::pair(least, most) : std::pair(least - 1, most + 1);
}

} // namespace

Tone Curves::toneOf(std::size_t track)
{
    constexpr std::array tones{Tone::Object, Tone::Path, Tone::Cursor, Tone::Region};
    return tones[track % tones.size()];
}

std::vector<Curves::Curve> Curves::curves()
{
    std::vector<Curve> all;
    const std::span written = m_state->chosen ? m_state->contents().elements[*m_state->chosen]->tracks
                                              : std::span<const TrackText>();
    for (const TrackText& text : written) {
        const KeyTrack* track = m_state->chosenTrack.empty() || m_state->chosenTrack == text.name
                                    ? m_state->trackOf(*m_state->chosen, text.name)
                                    : nullptr;
        const ValueType::Kind kind = track ? track->field.kind : ValueType::Kind::Flag;
        const bool isVector = kind == ValueType::Kind::Vector;
        if (!isVector && kind != ValueType::Kind::Number && kind != ValueType::Kind::Integer)
            continue;
        for (int axis = isVector ? 0 : -1; axis < (isVector ? 3 : 0); ++axis) {
            Curve curve{track, text.name, axis,
                        isVector ? static_cast<Tone>(static_cast<int>(Tone::AxisX) + axis)
                                 : toneOf(&text - written.data())};
            // The scale stays while a key is dragged along it.
            std::tie(curve.least, curve.most) = m_drag && m_drag->curve.name == curve.name
                                                    ? std::pair(m_drag->curve.least, m_drag->curve.most)
                                                    : rangeOf(*track);
            all.push_back(std::move(curve));
        }
    }
    return all;
}

Vec2 Curves::pointOf(const Curve& curve, double seconds, double number) const
{
    const double height = std::max(1.0, m_axis->high.y - m_axis->low.y - 2 * margin);
    return {m_axis->xOf(seconds),
            m_axis->high.y - margin - (number - curve.least) / (curve.most - curve.least) * height};
}

std::pair<std::size_t, std::size_t> Curves::keysInView(const Curve& curve) const
{
    return {curve.track->keyAt(m_axis->first),
            std::min(curve.track->keys.size(), curve.track->keyAt(m_axis->timeAt(m_axis->high.x)) + 2)};
}

std::optional<std::array<Vec2, 2>> Curves::handlesOf(const Curve& curve, std::size_t key) const
{
    const std::vector<KeyTrack::Key>& keys = curve.track->keys;
    const auto isChosen = [&](std::size_t index) {
        return m_state->keys.contains({*m_state->chosen, curve.name, keys[index].at});
    };
    if (key + 1 >= keys.size() || keys[key].easing.kind == Easing::Hold ||
        (!isChosen(key) && !isChosen(key + 1)))
        return {};
    const Vec2 from = pointOf(curve, keys[key]);
    const Vec2 way = pointOf(curve, keys[key + 1]) - from;
    const Easing& easing = keys[key].easing;
    // For a named easing, put the handles where they give about the same slopes at its ends.
    const bool named = easing.kind != Easing::Bezier;
    const double first = named ? easing.at(0.02) / 0.06 : easing.handles[1];
    const double second = named ? 1 - (1 - easing.at(0.98)) / 0.06 : easing.handles[3];
    if (std::abs(way.y) < 1)
        return {};
    return std::array{from + way * Vec2(easing.handles[0], first),
                      from + way * Vec2(easing.handles[2], second)};
}

void Curves::drawCurve(Overlay& overlay, const Curve& curve) const
{
    constexpr double step = 3;
    Overlay::Shape line{{}, curve.tone, false};
    for (int column = 0; m_axis->low.x + column * step < m_axis->high.x + step; ++column) {
        const double seconds = m_axis->timeAt(m_axis->low.x + column * step);
        line.points.push_back(pointOf(curve, seconds, curve.numberOf(curve.track->valueAt(seconds))));
    }
    overlay.shapes.push_back(std::move(line));
    double drawnTo = -1e9;
    for (auto [index, end] = keysInView(curve); index < end; ++index) {
        const KeyTrack::Key& key = curve.track->keys[index];
        const Vec2 at = pointOf(curve, key);
        if (at.x < drawnTo + step)
            continue;
        drawnTo = at.x;
        const std::optional handles = handlesOf(curve, index);
        for (std::size_t side = 0; handles && side < 2; ++side) {
            overlay.line(pointOf(curve, curve.track->keys[index + side]), (*handles)[side], Tone::Muted, 1);
            overlay.handle((*handles)[side], Tone::Cursor, 2.5);
        }
        drawKey(overlay, at,
                m_state->keys.contains({*m_state->chosen, curve.name, key.at}) ? Tone::Selection : curve.tone,
                key.easing.kind == Easing::Hold);
    }
}

void Curves::draw(Overlay& overlay)
{
    const std::vector all = curves();
    const double left = m_axis->low.x + 8;
    if (all.empty())
        return overlay.label({left, m_axis->low.y + margin},
                             "Choose an element that has keys on a number or a vector.",
                             m_axis->high.x - left, Tone::Muted);
    for (const double y : {m_axis->low.y + margin, m_axis->high.y - margin})
        overlay.line({m_axis->low.x, y}, {m_axis->high.x, y}, Tone::Line, 1);
    double x = left;
    for (const Curve& curve : all) {
        drawCurve(overlay, curve);
        if (curve.axis > 0)
            continue;
        overlay.label({x, m_axis->low.y + margin / 2}, plainNumber(curve.most), 52,
                      curve.axis < 0 ? curve.tone : Tone::Muted);
        overlay.label({x, m_axis->high.y - margin / 2}, plainNumber(curve.least), 52,
                      curve.axis < 0 ? curve.tone : Tone::Muted);
        x += 56;
    }
}

bool Curves::press(const Pointer& pointer)
{
    double nearest = curveReach;
    for (const Curve& curve : curves()) {
        const std::vector<KeyTrack::Key>& keys = curve.track->keys;
        for (auto [index, end] = keysInView(curve); index < end; ++index) {
            const auto offer = [&, key = index](const Vec2& at, std::optional<std::size_t> handle) {
                if (const double distance = glm::distance(at, pointer.at); distance < nearest) {
                    nearest = distance;
                    m_drag = DragState{curve,     {*m_state->chosen, curve.name, keys[key].at},
                                       handle,    pointer.at,
                                       keys[key], keys[handle ? key + 1 : key]};
                }
            };
            offer(pointOf(curve, keys[index]), {});
            const std::optional handles = handlesOf(curve, index);
            for (std::size_t side = 0; handles && side < 2; ++side)
                offer((*handles)[side], side);
            if (handles && m_drag && m_drag->handle && m_drag->key.at == keys[index].at &&
                m_drag->curve.axis == curve.axis && m_drag->key.track == curve.name) {
                const Vec2 from = pointOf(curve, keys[index]);
                const Vec2 way = pointOf(curve, keys[index + 1]) - from;
                m_drag->start.easing.handles[1] = ((*handles)[0].y - from.y) / way.y;
                m_drag->start.easing.handles[3] = ((*handles)[1].y - from.y) / way.y;
            }
        }
    }
    if (m_drag && !m_drag->handle)
        m_state->chooseKeys({m_drag->key});
    return m_drag.has_value();
}

void Curves::dragHandle(const Pointer& pointer)
{
    const Vec2 from = pointOf(m_drag->curve, m_drag->start);
    const Vec2 share =
        glm::clamp((pointer.at - from) / (pointOf(m_drag->curve, m_drag->end) - from), {0, -100}, {1, 100});
    std::array handles = m_drag->start.easing.handles;
    handles.at(2 * *m_drag->handle) = share.x;
    handles.at(2 * *m_drag->handle + 1) = share.y;
    Value::List numbers;
    for (const double number : handles)
        numbers.emplace_back(std::round(number * 1000) / 1000);
    m_state->draft([&](TimelineContents& contents) {
        editKeys(contents, {m_drag->key}, [&](KeyText& key) {
            key.easing = jsonOfValue(numbers);
            return true;
        });
    });
}

void Curves::drag(const Pointer& pointer)
{
    if (!m_drag)
        return;
    Vec2 way = pointer.at - m_drag->from;
    m_drag->moved = m_drag->moved || glm::length(way) > 3;
    if (!m_drag->moved)
        return;
    if (m_drag->handle)
        return dragHandle(pointer);
    if (pointer.shift)
        (std::abs(way.x) < std::abs(way.y) ? way.x : way.y) = 0;
    m_state->draft([&](TimelineContents& contents) {
        const std::vector all = curves();
        const Curve& held = m_drag->curve;
        const auto curve = std::ranges::find_if(
            all, [&](const Curve& one) { return one.name == held.name && one.axis == held.axis; });
        if (curve == all.end())
            return;
        const ValueType& type = curve->track->field;
        const double perPoint = 1 / (pointOf(held, 0, 0).y - pointOf(held, 0, 1).y);
        const double grain = std::max(type.kind == ValueType::Kind::Integer ? 1 : 1e-4,
                                      std::pow(10, std::floor(std::log10(perPoint))));
        const double before = held.numberOf(m_drag->start.value);
        const double number = way.y == 0 ? before
                                         : std::clamp(std::round((before - way.y * perPoint) / grain) * grain,
                                                      type.low, type.high);
        m_state->keys = editKeys(contents, {m_drag->key}, [&](KeyText& key) {
            key.at = way.x == 0 ? key.at : m_state->snapped(key.at + way.x / m_axis->scale, pointer.control);
            key.value = jsonOfValue(
                held.axis < 0 ? Value(number) : m_drag->start.value.with(type.parts[held.axis].name, number));
            return true;
        });
    });
}

void Curves::release()
{
    if (const std::optional dragState = std::exchange(m_drag, std::nullopt))
        m_state->commit(dragState->handle ? "Shape a curve" : "Move a key");
}

KeyRefs Curves::keysWithin(const Vec2& low, const Vec2& high)
{
    KeyRefs found;
    for (const Curve& curve : curves()) {
        for (const KeyTrack::Key& key : curve.track->keys) {
            if (const Vec2 at = pointOf(curve, key); at == glm::clamp(at, low, high))
                found.insert({*m_state->chosen, curve.name, key.at});
        }
    }
    return found;
}

} // namespace lapidary
