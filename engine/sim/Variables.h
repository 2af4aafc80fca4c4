#pragma once

#include "content/Game.h"
#include "core/Hasher.h"
#include "core/SharedList.h"

namespace lapidary {

/// The values of a game's variables, by their index, with a hash that is kept as they change.
class Variables {
public:
    /// All at their initial values.
    explicit Variables(const Game& game)
        : m_values(std::vector<Value>(game.variables.size())), m_hashes(game.variables.size())
    {
        for (std::size_t index = 0; index < game.variables.size(); ++index)
            put(index, game.variables[index].initial);
    }

    Variables(const Variables&) = delete;
    Variables& operator=(const Variables&) = delete;
    Variables(Variables&&) = default;
    Variables& operator=(Variables&&) = default;
    ~Variables() = default;

    [[nodiscard]] const Value& operator[](std::size_t index) const { return m_values[index]; }
    /// The value must conform to the variable's type.
    void set(std::size_t index, const Value& value)
    {
        if (value == m_values[index])
            return;
        if (m_isInTransaction)
            m_originals.try_emplace(index, m_values[index]);
        put(index, value);
    }

    void beginTransaction() { m_isInTransaction = true; }
    /// Keeps what was set since the transaction began, or puts the old values back.
    void endTransaction(bool keeps)
    {
        for (const auto& [index, value] : m_originals) {
            if (!keeps)
                put(index, value);
        }
        m_originals.clear();
        m_isInTransaction = false;
    }

    /// Restores the values that `values` once gave.
    void restore(const SharedList<Value>& values)
    {
        values.forEachChange(this->values(), [this](std::size_t index, const Value&, const Value& value) {
            put(index, value);
        });
        m_values = values;
        m_epoch = Epoch::None;
    }

    /// An immutable copy, which is safe on any thread.
    [[nodiscard]] SharedList<Value> values() const
    {
        m_epoch = Epoch::None;
        return m_values;
    }
    [[nodiscard]] std::uint64_t hash() const { return m_hash; }

private:
    void put(std::size_t index, const Value& value)
    {
        if (m_epoch == Epoch::None)
            m_epoch = freshEpoch();
        m_values.edit(index, m_epoch) = value;
        m_hash -= std::exchange(m_hashes[index], Hasher::of(index, value));
        m_hash += m_hashes[index];
    }

    SharedList<Value> m_values;
    /// Owns what was written since the last copy was handed out.
    mutable Epoch m_epoch = Epoch::None;
    std::vector<std::uint64_t> m_hashes;
    std::uint64_t m_hash = 0;
    bool m_isInTransaction = false;
    std::map<std::size_t, Value> m_originals;
};

} // namespace lapidary
