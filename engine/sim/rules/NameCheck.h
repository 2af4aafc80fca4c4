#pragma once

#include "content/Game.h"
#include "content/Reading.h"
#include "sim/Event.h"
#include "sim/rules/Api.h"
#include "sim/rules/LuaText.h"

/// Finds misspelt names in Lua without running it, so that they show before the line is ever reached.

namespace lapidary {

struct RuleContext;

/// Throws Error if no event of the kind can ever have this subject.
void checkSubject(const EventType& info, const std::string& subject, const Game& game);

/// Looks at `vars.NAME`, `game.NAME`, and the literal names that functions of `game` are given.
void checkNamesInRules(const LuaSource& source, const Game& game, Faults& faults);

/// Looks at the bare names of an expression, which may also be those of Lua's globals.
void checkNamesInExpression(const LuaSource& source, const Game& game, std::span<const std::string> globals,
                            Faults& faults);

/// Adds what would fail if it ran, but does not keep the game from loading: globals and sequences that do not
/// exist, and too many arguments. `known` is sorted. It holds the globals, and for each library `name.` and
/// every `name.field`.
void lintSource(const LuaSource& source, const RuleContext& context, std::span<const std::string> known,
                Faults& faults);

/// Where the names of options stand, or would, in the call whose function is named by a token. The end of the
/// tokens can be such a place.
[[nodiscard]] std::vector<std::size_t> placesOfOptions(std::span<const LuaToken> tokens, std::size_t name,
                                                       const ApiFunction& function);

} // namespace lapidary
