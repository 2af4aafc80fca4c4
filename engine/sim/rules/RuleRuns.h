#pragma once

#include "sim/rules/RuleBook.h"
#include "sim/rules/Rules.h"

/// Running one of a book's rules or expressions, and telling of its failure.

namespace lapidary {

/// Lets Lua reach a world, for one run.
void beginRun(RuleBook& book, World& world, bool readOnly);
/// Puts back the upvalues that a callable has captured and those that any can reach, and gives a failure if
/// it had changed one.
[[nodiscard]] std::optional<Sandbox::Failure>
restoreUpvalues(RuleBook& book, std::span<const LoadTimeState::Capture> captures);

/// Calls `work(lua_State*)` with the callable's function on the stack.
template <typename Work>
[[nodiscard]] std::optional<Sandbox::Failure> runCallable(RuleBook& book, World& world, std::size_t callable,
                                                          std::int64_t& budget, Work work)
{
    beginRun(book, world, callable < book.context.game->expressions.size());
    std::optional failure = book.sandbox.run(budget, [&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, book.callables[callable].function);
        work(lua);
    });
    std::optional hidden = restoreUpvalues(book, book.callables[callable].captures);
    if (failure && hidden)
        failure->overBudget = true;
    return failure ? failure : hidden;
}

[[nodiscard]] bool isSuspended(const World& world, std::size_t callable);
void suspend(World& world, std::size_t callable);
/// Adds the Effect of a failure, unless the callable has failed before.
void reportFailure(RuleBook& book, World& world, std::size_t callable, const Sandbox::Failure& failure);

} // namespace lapidary
