#pragma once

#include "storage/Placeholders.h"

/// The three-way merge of one stored value with what the game gave it before an update and gives it now.
///
/// Where the result could not be merged back, a *memo* is kept unseen: a record of the `original` value, its
/// `base`, and the value `shown` in its place. While play leaves that as it is, the next update starts from
/// the original again.

namespace lapidary {

/// What all the steps of an update share.
struct UpdateContext {
    /// It gains placeholders as the update goes.
    const Game& game;
    const StoredNames& names;
    Placeholders& placeholders;
    std::vector<std::string>& notices;

    /// Adds a notice, unless it is there or there are many.
    void tell(const std::string& notice) const;
    /// Tells that the game lacks something which the save names.
    void tellMissing(Catalog catalog, const std::string& name, const std::string& outcome) const;
};

/// A stored value and its memo. Any part may be nothing.
struct MergeInput {
    Value stored;
    /// What the game gave it when it was saved, and what the game gives it now.
    Value base = {};
    Value now = {};
    Value memo = {};
};

struct Merged {
    /// The input, with current names, and with the memo's original if that has come back.
    MergeInput input;
    /// It fits the type. Nothing if there is no type.
    Value value = {};
    /// Whether the original came from the memo, so that the player has been told of it before.
    bool isRecalled = false;

    /// Whether play had changed it.
    [[nodiscard]] bool wasPlayed() const { return !input.stored.isNothing() && input.stored != input.base; }
    /// What to keep once the state holds `shown`, or nothing.
    [[nodiscard]] Value memoFor(const Value& shown) const;
};

/// `type` is null if the game no longer has the variable or the field. `owner` is for notices: the
/// component's name, or empty.
[[nodiscard]] Merged mergeValue(const ValueType* type, MergeInput input, const std::string& owner,
                                const UpdateContext& context);

/// Records by the names of variables.
struct VariableValues {
    Value values;
    Value memos;
};

/// Renames and converts stored variables. One that is not stored stays so.
[[nodiscard]] VariableValues updateVariables(const VariableValues& stored, const UpdateContext& context);

} // namespace lapidary
