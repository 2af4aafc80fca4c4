#include "content/timelines/Timeline.h"

#include "content/Reflect.h"

namespace lapidary {

namespace {

using TypeKind = ValueType::Kind;

/// Mixes with premultiplied alpha, so that what fades in from nothing has its own colour all the way.
Value mixColours(const Value& from, const Value& to, double share)
{
    const ElementColour a = colourOfText(from.text()).value_or(ElementColour{});
    const ElementColour b = colourOfText(to.text()).value_or(ElementColour{});
    ElementColour mixed{0, 0, 0, a[3] + (b[3] - a[3]) * share};
    for (std::size_t channel = 0; mixed[3] > 0 && channel < 3; ++channel)
        mixed[channel] = (a[channel] * a[3] * (1 - share) + b[channel] * b[3] * share) / mixed[3];
    return colourText(mixed);
}

Value mixRecords(const ValueType& type, const Value& from, const Value& to, double share)
{
    // A quaternion and its opposite are one rotation, and the nearer is the short way round.
    double agreement = 0;
    for (const ValueType& part : type.parts)
        agreement += from[part.name].number() * to[part.name].number();
    const bool flips = type.parts.size() == 4 && !from["w"].isNothing() && agreement < 0;
    Value::Record fields;
    for (const ValueType& part : type.parts)
        fields.emplace_back(part.name, mix(part, from[part.name],
                                           flips ? Value(-to[part.name].number()) : to[part.name], share));
    return fields;
}

Vec3 pointOfValue(const Value& value)
{
    return value["x"].isNothing() ? Vec3(value.number(), 0, 0) : vectorOf(value);
}

double addedBy(const Timeline::Loop& loop)
{
    return std::max(0, loop.times - 1) * (loop.to - loop.from);
}

} // namespace

Value mix(const ValueType& type, const Value& from, const Value& to, double share)
{
    if (type.kind == TypeKind::Number || type.kind == TypeKind::Integer) {
        const double number =
            std::clamp(from.number() + (to.number() - from.number()) * share, type.low, type.high);
        return type.kind == TypeKind::Number ? Value(number)
                                             : Value(static_cast<std::int64_t>(std::llround(number)));
    }
    if (type.kind == TypeKind::Vector || type.kind == TypeKind::Record)
        return mixRecords(type, from, to, share);
    if (type.kind == TypeKind::Text && isColourField(type.name) && colourOfText(from.text()) &&
        colourOfText(to.text()))
        return mixColours(from, to, share);
    if (type.kind != TypeKind::List || from.list().size() != to.list().size())
        return from;
    Value::List entries;
    for (std::size_t index = 0; index < from.list().size(); ++index)
        entries.push_back(mix(type.parts.front(), from.list()[index], to.list()[index], share));
    return entries;
}

std::size_t KeyTrack::keyAt(double seconds) const
{
    return std::max<std::size_t>(1, std::ranges::upper_bound(keys, seconds + instant, {}, &Key::at) -
                                        keys.begin()) -
           1;
}

Value KeyTrack::valueAt(double seconds) const
{
    const std::size_t index = keyAt(seconds);
    const Key& key = keys[index];
    if (index + 1 == keys.size() || seconds <= key.at + instant || key.easing.kind == Easing::Hold)
        return key.value;
    const Key& next = keys[index + 1];
    const double span = next.at - key.at;
    const double share = key.easing.at((seconds - key.at) / span);
    if (!isCurved && !key.tangent && !next.tangent)
        return mix(field, key.value, next.value, share);

    // A cubic Hermite spline, as the straight way and what the two tangents add to it.
    const Vec3 way = pointOf(index + 1) - pointOf(index);
    const Vec3 leaving = tangentOf(index).value_or(way / span) * span - way;
    const Vec3 arriving = tangentOf(index + 1).value_or(way / span) * span - way;
    const Vec3 point = glm::clamp(pointOf(index) + way * share +
                                      (leaving * (1 - share) - arriving * share) * (share * (1 - share)),
                                  field.low, field.high);
    if (field.kind != TypeKind::Vector)
        return point.x;
    return Value::Record{{"x", point.x}, {"y", point.y}, {"z", point.z}};
}

Vec3 KeyTrack::pointOf(std::size_t key) const
{
    return pointOfValue(keys[key].value);
}

std::optional<Vec3> KeyTrack::tangentOf(std::size_t key) const
{
    if (keys[key].tangent || !isCurved)
        return keys[key].tangent;
    const std::size_t before = key > 0 && keys[key - 1].easing.kind != Easing::Hold ? key - 1 : key;
    const std::size_t after = key + 1 < keys.size() && keys[key].easing.kind != Easing::Hold ? key + 1 : key;
    // Two keys at one place are a rest, in which it must not stray.
    const auto restsBeside = [&](std::size_t other) {
        return other != key && pointOf(other) == pointOf(key);
    };
    if (before == after || restsBeside(before) || restsBeside(after))
        return Vec3(0);
    return (pointOf(after) - pointOf(before)) / (keys[after].at - keys[before].at);
}

Vec3 KeyTrack::headingAt(double seconds) const
{
    const auto wayIn = [&](std::size_t segment) {
        constexpr double glance = 0.01;
        if (keys[segment].easing.kind == Easing::Hold)
            return Vec3(0);
        const double middle = std::clamp(seconds, keys[segment].at, keys[segment + 1].at);
        return pointOfValue(valueAt(std::min(middle + glance, keys[segment + 1].at))) -
               pointOfValue(valueAt(std::max(middle - glance, keys[segment].at)));
    };
    const std::size_t reached = std::min(keyAt(seconds) + 1, keys.size() - 1);
    for (std::size_t step = 0; step + 1 < keys.size(); ++step) {
        if (const Vec3 way = wayIn(step < reached ? reached - 1 - step : step); way != Vec3(0))
            return way;
    }
    return Vec3(0);
}

bool isPathField(std::string_view field)
{
    return isAmong(field, " transform.position camera.position frame.x frame.y ");
}

const KeyTrack* Element::pathTrack() const
{
    const auto found = std::ranges::find_if(
        tracks, [](const KeyTrack& track) { return track.isOfPath && track.field.kind == TypeKind::Vector; });
    return found == tracks.end() ? nullptr : &*found;
}

Value Element::fieldsAt(std::size_t component, double seconds) const
{
    Value fields = components[component].fields;
    for (const KeyTrack& track : tracks) {
        if (track.component == component)
            fields = fields.with(track.field.name, track.valueAt(seconds));
    }
    return fields;
}

const Timeline::Marker* Timeline::marker(std::string_view called) const
{
    const auto found =
        std::ranges::find_if(markers, [called](const Marker& one) { return sameName(one.name, called); });
    return found == markers.end() ? nullptr : &*found;
}

double Timeline::unrolledLength() const
{
    double length = seconds;
    for (const Loop& loop : loops)
        length += addedBy(loop);
    return length;
}

double Timeline::momentAfter(double elapsed) const
{
    for (const Loop& loop : loops) {
        const double turns = std::floor((elapsed + instant - loop.from) / (loop.to - loop.from));
        elapsed -= std::clamp(turns * (loop.to - loop.from), 0.0, addedBy(loop));
        if (elapsed + instant < loop.to)
            break;
    }
    return std::clamp(elapsed, 0.0, seconds);
}

std::vector<double> Timeline::passesOf(double moment) const
{
    std::vector<double> passes{moment};
    for (const Loop& loop : loops) {
        if (loop.to < moment - instant) {
            passes.front() += addedBy(loop);
            continue;
        }
        for (int turn = 1; loop.from <= moment + instant && turn < loop.times; ++turn)
            passes.push_back(passes.back() + loop.to - loop.from);
    }
    return passes;
}

const ValueType& timelineSettingsType()
{
    static const ValueType type = typeOf(TimelineSettings{});
    return type;
}

} // namespace lapidary
