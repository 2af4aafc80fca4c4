#include "gameplay/blocks/TickedColumns.h"

#include "content/Reflect.h"
#include "core/HeapSize.h"
#include "sim/Action.h"
#include "sim/AwakeArea.h"

namespace lapidary {

void TickedColumns::setAsleep(CellGrid::Writer& writer, TilePos column, std::uint32_t second)
{
    if (const std::uint32_t before = m_asleep.at(column); before != 0) {
        m_asleepHash -= Hasher::of(column.x, column.y, before);
        --m_asleepCount;
    }
    writer.set(column, second);
    if (second != 0) {
        m_asleepHash += Hasher::of(column.x, column.y, second);
        ++m_asleepCount;
    }
}

void TickedColumns::follow(const AwakeArea& area, std::int64_t now)
{
    if (std::exchange(m_area, area.hash()) == area.hash())
        return;
    CellGrid::Writer writer(m_asleep);
    std::map<ColumnPos, std::int64_t> staying;
    for (const AwakeColumn& column : std::exchange(awake, {})) {
        if (area.contains(ColumnPos{column.x, column.z}))
            staying[{column.x, column.z}] = column.until;
        else
            setAsleep(writer, {column.x, column.z},
                      static_cast<std::uint32_t>(
                          std::clamp<std::int64_t>((column.until + ticksPerSecond / 2) / ticksPerSecond, 0,
                                                   UINT32_MAX - 1) +
                          1));
    }
    for (const ColumnPos pos : area.simulated()) {
        if (!area.contains(pos))
            continue;
        const std::int64_t second = m_asleep.at({pos.x, pos.z});
        awake.push_back({pos.x, pos.z,
                         staying.contains(pos) ? staying[pos]
                         : second == 0         ? now
                                               : (second - 1) * ticksPerSecond});
        setAsleep(writer, {pos.x, pos.z}, 0);
    }
}

std::unique_ptr<FeatureState> TickedColumns::clone() const
{
    return std::make_unique<TickedColumns>(*this);
}

void TickedColumns::assign(const FeatureState& other)
{
    *this = static_cast<const TickedColumns&>(other);
}

std::uint64_t TickedColumns::hash() const
{
    std::uint64_t sum = m_asleepHash;
    for (const AwakeColumn& column : awake)
        sum += scramble(scramble(std::uint64_t{static_cast<std::uint32_t>(column.x)} << 32 |
                                 static_cast<std::uint32_t>(column.z)) +
                        static_cast<std::uint64_t>(column.until));
    return sum;
}

std::size_t TickedColumns::heapBytes() const
{
    return heapOf(awake);
}

std::vector<FeatureState::Group> TickedColumns::groups(const Game& /*game*/) const
{
    return {{"awake", awake.size()}, {"asleep", m_asleepCount}};
}

Value TickedColumns::groupValue(const std::string& group, const Game& game) const
{
    if (group != "asleep")
        return group == "awake" ? toValue(awake, game) : Value();
    Value::List xs;
    Value::List zs;
    Value::List seconds;
    m_asleep.forEach([&](TilePos column, std::uint32_t second) {
        xs.emplace_back(column.x);
        zs.emplace_back(column.y);
        seconds.emplace_back(std::int64_t{second} - 1);
    });
    return Value::Record{{"x", std::move(xs)}, {"z", std::move(zs)}, {"second", std::move(seconds)}};
}

void TickedColumns::load(const Value& stored, const Game& /*game*/, NameResolver& names,
                         std::vector<std::string>& /*notices*/)
{
    const auto inRange = [](std::int64_t number, std::int64_t most) {
        if (number < -most || number > most)
            throw Error("a column's random ticks are out of range");
        return number;
    };
    fromValue(stored["awake"], awake, names);
    for (const AwakeColumn& column : awake)
        inRange(column.until, static_cast<std::int64_t>(maxSafeInteger));
    const Value& asleep = stored["asleep"];
    CellGrid::Writer writer(m_asleep);
    for (std::size_t index = 0; index < asleep["x"].size(); ++index)
        setAsleep(writer,
                  {static_cast<int>(inRange(asleep["x"].at(index).integer(), coordinateLimit)),
                   static_cast<int>(inRange(asleep["z"].at(index).integer(), coordinateLimit))},
                  static_cast<std::uint32_t>(inRange(asleep["second"].at(index).integer(), UINT32_MAX) + 1));
}

} // namespace lapidary
