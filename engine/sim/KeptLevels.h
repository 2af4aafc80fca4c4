#pragma once

#include "core/Value.h"

#include <functional>
#include <map>

namespace lapidary {

struct Keyframe;

/// A level that the players have left. Immutable, and safe on any thread.
struct KeptLevel {
    /// The hash of the world as they left it.
    std::uint64_t hash = 0;
    /// Gives that world, of which only the level's part counts. One that came from a save is unpacked by each
    /// call, which throws Error if it cannot be.
    std::function<std::shared_ptr<const Keyframe>()> open;
    /// For one from a save: its bytes there, and the digest of the game that they fit.
    Value stored = {};
    std::int64_t digest = 0;
    /// Roughly what it holds in memory.
    std::size_t bytes = 0;
};

/// The kept levels of a world, by name. A copy and its hash cost the same however many there are.
class KeptLevels {
public:
    using ByName = std::map<std::string, std::shared_ptr<const KeptLevel>>;

    KeptLevels() = default;
    explicit KeptLevels(ByName levels);

    [[nodiscard]] const ByName& all() const;
    [[nodiscard]] std::int64_t size() const { return std::ssize(all()); }
    /// Null if that level is not kept.
    [[nodiscard]] std::shared_ptr<const KeptLevel> find(const std::string& name) const;
    /// 0 if there are none.
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }
    [[nodiscard]] bool isIdenticalTo(const KeptLevels& other) const { return m_levels == other.m_levels; }
    /// The memory that it does not share with another version.
    [[nodiscard]] std::size_t bytesBeyond(const KeptLevels& other) const;

    void put(const std::string& name, KeptLevel level);
    void remove(const std::string& name);

private:
    std::shared_ptr<const ByName> m_levels;
    std::uint64_t m_hash = 0;
};

} // namespace lapidary
