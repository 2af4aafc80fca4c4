#pragma once

#include "sim/rules/InputWatch.h"

#include <unordered_map>

namespace lapidary {

class RuleBook;

/// Keeps the bound fields of entities equal to their expressions. It evaluates an expression again only when
/// something that it read has changed, and one that does not read `self` once for all its entities.
///
/// What it remembers is a cache: a new one evaluates everything, and writes the same. So a binding's budget
/// counts the steps of the evaluations that were spared, too, and one that goes past it writes nothing.
class Bindings {
public:
    explicit Bindings(const Game& game);

    /// Each binding takes its turn in the order of the prefabs and their files, and sees what the earlier
    /// ones have written.
    void apply(RuleBook& book, World& world);
    [[nodiscard]] std::uint64_t evaluations() const { return m_evaluations; }

private:
    struct Result {
        /// Empty if the expression failed.
        std::optional<Value> value = std::nullopt;
        std::int64_t steps = 0;
        std::vector<Input> inputs = {};
        /// Whether it read `self` or drew a random number, and so holds for one entity only.
        bool isIndividual = false;
    };

    /// One binding of one prefab. The sets hold indices of entities.
    struct Bound {
        const Prefab::Binding* binding = nullptr;
        IndexSet members = {};
        /// The results by member, or else the one for `everyone`.
        std::unordered_map<std::uint32_t, Result> results = {};
        std::int64_t steps = 0;
        bool isShared = true;
        bool isSharedStale = true;
        /// The members to evaluate, and those to write.
        IndexSet stale = {};
        IndexSet unwritten = {};
    };
    static constexpr std::uint32_t everyone = ~0U;

    void poll(const World& world);
    void noteIdentity(const World& world, std::uint32_t index);
    void noteMember(const World& world, Bound& bound, std::uint32_t index);
    void keep(const World& world, Bound& bound, std::uint32_t index, std::optional<Result> result);

    /// These return false if the binding has gone past a budget.
    bool evaluate(RuleBook& book, World& world, Bound& bound, std::uint32_t index, Result& result);
    bool evaluateShared(RuleBook& book, World& world, Bound& bound);
    bool evaluateStale(RuleBook& book, World& world, Bound& bound);
    /// Returns whether any member was due.
    static bool write(RuleBook& book, World& world, Bound& bound);

    /// In the order of their turns, so that those of a prefab are together.
    std::vector<Bound> m_bounds;
    /// By prefab, and by entity index.
    std::vector<std::span<Bound>> m_ofPrefab;
    std::vector<std::span<Bound>> m_ofEntity;
    InputWatch m_watch;
    bool m_isFresh = true;
    std::uint64_t m_evaluations = 0;
};

} // namespace lapidary
