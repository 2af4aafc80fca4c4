#pragma once

#include "facets/ListFacet.h"
#include "facets/LiveDriver.h"
#include "facets/ShellCommand.h"
#include "gameplay/achievements/AchievementProgress.h"

namespace lapidary {

/// Drives every facet of the running program: those of the shell with what it was last told, and the others
/// from the open game and world. Nothing reaches a facet before `publish`.
class ShellDriver final : public FacetDriver {
public:
    using CommandSink = std::function<void(const ShellCommand&)>;

    ShellDriver(LiveDriver::ActionSink actions, CommandSink commands)
        : m_actions(std::move(actions)), m_commands(std::move(commands))
    {
    }

    template <typename Type>
    void set(typename Type::Values values, const QString& parameter = {}, int player = 1)
    {
        store<ValueSlot<Type>>(Type::staticMetaObject, parameter, player, std::move(values));
    }
    template <typename Type>
    void setRows(std::vector<typename Type::Values> rows, int player = 1)
    {
        store<WholeListSlot<Type>>(Type::staticMetaObject, {}, player, std::move(rows));
    }
    /// Makes a facet not ready, whatever its parameter.
    void forget(const QMetaObject& type);

    void showWorld(const std::shared_ptr<const Snapshot>& snapshot, const ViewState& view);
    /// For a snapshot that no simulation has made. Only the facets that need no world follow it.
    void showStill(const std::shared_ptr<const Snapshot>& snapshot);
    /// For when no world is open, with a null game if none is.
    void showGame(const std::shared_ptr<const Game>& game, const SharedList<Value>& variables,
                  const ViewState& view = {},
                  std::shared_ptr<const AchievementProgress> achievementProgress = {});
    /// Call it when the language has changed.
    void retranslate();
    using FacetDriver::publish;

    void supply(FacetSlot& slot) override;
    bool send(const Action& action) override { return m_live && m_inWorld && m_live->send(action); }
    void dispatch(const ShellCommand& command) override { m_commands(command); }

private:
    struct Stored {
        Epoch stamp = Epoch::None;
        std::function<void(FacetSlot&)> put;
    };

    void show(const std::shared_ptr<const Snapshot>& snapshot, const ViewState& view);

    template <typename Slot, typename Content>
    void store(const QMetaObject& type, const QString& parameter, int player, Content content)
    {
        m_stored[Facet::typeName(type) +
                 Facet::keySuffix(parameter.isEmpty() ? QVariant() : parameter, player)] = {
            freshEpoch(),
            [content = std::move(content)](FacetSlot& slot) { static_cast<Slot&>(slot).put(content); }};
    }

    LiveDriver::ActionSink m_actions;
    CommandSink m_commands;
    QHash<QString, Stored> m_stored;
    std::shared_ptr<const Snapshot> m_snapshot;
    ViewState m_view;
    std::unique_ptr<LiveDriver> m_live;
    bool m_inWorld = false;
};

} // namespace lapidary
