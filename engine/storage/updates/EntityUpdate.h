#pragma once

#include "storage/updates/Merge.h"
#include "storage/updates/NewGround.h"

namespace lapidary {

/// One stored entity on its way through an update.
struct StoredEntity {
    /// The record of its components, as its row has it.
    Value components;
    /// For each component a record of memos by field, where the field `#` is whether the entity has it.
    Value memos = {};
    /// Its baselines before the update and after it. Without them, all that it has counts as play's,
    /// and its memos wait for the baselines to come back.
    Value base = {};
    Value now = {};
    /// Whether the baselines hold its position.
    bool isPlaced = false;
    /// Where it must be, whatever it was.
    std::optional<Vec3> position = std::nullopt;
    bool mayBeBuried = false;
};

/// Brings entities' components in line with the game: what play has not changed follows the new baseline.
class EntityUpdate {
public:
    /// `initials` are the initial values that the game's own components had. The rest must outlive it.
    EntityUpdate(const UpdateContext& context, const Value& initials, NewGround& ground);

    /// Changes its `components` and its `memos`.
    void run(StoredEntity& entity);

private:
    struct MergedComponent {
        std::string name;
        Merged presence;
        std::vector<std::pair<std::string, Merged>> fields = {};
    };

    [[nodiscard]] MergedComponent mergeComponent(const std::string& name, const StoredEntity& entity) const;
    /// Returns the visible components as the engine holds them.
    [[nodiscard]] Value build(std::span<const MergedComponent> components, const StoredEntity& entity);
    /// Adds the memos for what is `shown` to those that are `waiting`.
    [[nodiscard]] static Value memosOf(std::span<const MergedComponent> components, const Value& shown,
                                       Value waiting);
    /// Whether a joint has other ends or anchors than it took hold with.
    [[nodiscard]] static bool isRehung(const MergedComponent& joint);
    void place(Entity built, const Merged& position, const StoredEntity& entity);

    const UpdateContext* m_context;
    Value m_initials;
    NewGround* m_ground;
    Entities m_scratch;
};

} // namespace lapidary
