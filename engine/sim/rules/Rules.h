#pragma once

#include "content/Reading.h"
#include "sim/World.h"

namespace lapidary {

class Bindings;
class RuleBook;

/// The step budget of each rule or expression in each tick: Lua's instructions, and a like measure of what it
/// calls.
inline constexpr std::int64_t stepsPerTick = 2'000'000;
/// That of a file as it loads, of a rule for `start`, and of a test between two of its waits.
inline constexpr std::int64_t stepsToLoad = 20'000'000;
/// How long one that went past a budget is switched off.
inline constexpr std::uint64_t suspensionTicks = 600;

/// Runs a game's Lua on a world. It holds no state that a result depends on, so a new one goes on exactly
/// where another left off. A rule that fails changes nothing, and is reported once, as an Effect. One that
/// goes past its budget is also switched off for a while.
class Rules {
public:
    /// How many rules in a row may set each other off, and how many events they may raise in a tick.
    static constexpr int maxChainLength = 64;
    static constexpr std::size_t maxEvents = 50'000;

    /// Throws Error with every fault.
    explicit Rules(std::shared_ptr<const Game> game);
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;
    ~Rules();

    /// Answers the world's events, and those that the answers raise, in order. An event costs the rules that
    /// listen to it, and nothing for any other.
    /// `observer` sees each one first, with the rules that will answer it.
    void answerEvents(World& world,
                      const std::function<void(const Event&, std::span<const std::size_t>)>& observer);
    /// Where a rule is declared.
    [[nodiscard]] const Place& placeOf(std::size_t rule) const;
    /// Sets each bound field of each entity to the value of its expression.
    void applyBindings(World& world);
    /// Whether an expression is neither false nor nil. One that fails is false.
    [[nodiscard]] bool holds(World& world, std::size_t expression);
    /// Evaluates an expression that no state depends on, with `event` in scope unless that is null. One that
    /// fails gives nothing, and one that goes past its budget is not run again.
    [[nodiscard]] Value observe(World& world, std::size_t expression, const Event* event);

    /// Calls a global function, which may change the world. Throws Error, and has then changed nothing.
    Value callGlobal(World& world, const std::string& name, const Value::List& arguments);
    /// Makes the changes of an actions::changes, all or none.
    void applyChanges(World& world, const Value& changes);

    /// The value of any expression, which can only read. Throws Error with the cause.
    [[nodiscard]] Value ask(World& world, const std::string& expression);

    /// The files that have taken the place of the game's, as actions::rules has them.
    [[nodiscard]] const Value& replacement() const { return m_replacement; }
    /// Replaces the rules with other files. Throws Error with every fault, and has then changed nothing.
    void replace(const Value& files);
    /// Call it when time has jumped, since a tick may then run again.
    void restart();
    /// How often a binding's expression has run.
    [[nodiscard]] std::uint64_t bindingEvaluations() const;

    [[nodiscard]] bool hears(EventKind kind, const std::string& subject) const;

private:
    /// What is left of a callable's budget in this tick.
    std::int64_t& budgetOf(const World& world, std::size_t callable, std::int64_t steps = stepsPerTick);
    void answer(World& world, const Event& event, std::size_t rule, std::size_t& raised);

    std::shared_ptr<const Game> m_game;
    Value m_replacement;
    /// The game with the replaced rules.
    std::shared_ptr<const Game> m_edition;
    std::unique_ptr<RuleBook> m_book;
    std::uint64_t m_era = 0;
    std::unique_ptr<Bindings> m_bindings;
};

/// Convert between rule files and the value of an actions::rules.
[[nodiscard]] Value rulesToValue(std::span<const LuaSource> files);
[[nodiscard]] std::vector<LuaSource> rulesFromValue(const Value& files);
/// A copy of the game with other rule files.
[[nodiscard]] std::shared_ptr<const Game> withRules(const Game& game, const Value& files);

/// A GameCheck: loads the rules and the expressions, and adds their faults.
void checkRules(const Game& game, Faults& faults);
/// The same, and it also adds what would fail only once it ran, such as a call of `pcall`.
void lintRules(const Game& game, Faults& faults);

} // namespace lapidary
