#pragma once

#include "sim/World.h"
#include "sim/rules/Input.h"

namespace lapidary {

/// Tells numbered readers when the value of an Input that they have read has changed.
class InputWatch {
public:
    using Reader = std::uint64_t;

    /// Changes what a reader depends on. Both lists are sorted, and the world is as the reader found it.
    void subscribe(Reader reader, std::span<const Input> before, std::span<const Input> now,
                   const World& world);
    /// Also reports the writes to a pool, whether or not any reader depends on them.
    void follow(std::size_t pool) { m_pools.insert(pool); }

    /// Calls `stale(reader)` for those whose inputs have changed since the last call, and `written(pool,
    /// index)` for the rows that were written. It costs what was written, and the inputs that are of no
    /// entity.
    void poll(const World& world, const std::function<void(Reader)>& stale,
              const std::function<void(std::size_t, std::uint32_t)>& written);

private:
    struct Watched {
        Value seen;
        std::set<Reader> readers = {};
    };
    /// The pool of an entity's input, or `noPool`, and then the entity's index.
    using Key = std::tuple<std::size_t, std::uint32_t, Input>;
    static constexpr std::size_t noPool = ~std::size_t{0};

    [[nodiscard]] static Key keyOf(const Input& input);
    void check(const World& world, std::size_t pool, std::uint32_t index,
               const std::function<void(Reader)>& stale);

    std::map<Key, Watched> m_inputs;
    std::set<std::size_t> m_pools;
    IndexSet m_changed;
};

} // namespace lapidary
