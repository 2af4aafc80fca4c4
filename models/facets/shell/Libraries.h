#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_GAME_INFO(FIELD)                                                                     \
    FIELD(QString, name, {}, "The game's name.")                                                      \
    FIELD(QString, description, {}, "A line about it.")                                               \
    FIELD(QString, cover, {}, "An image URL, or empty.")                                              \
    FIELD(bool, hasLevels, false, "Whether it is made of levels, so that its worlds are save slots.") \
    FIELD(bool, fromLauncher, false, "Whether closing it leads back to the launcher.")                \
    FIELD(QString, lastWorld, {}, "The key of the world that was saved last, or empty.")              \
    FIELD(bool, unsaved, false, "Whether the open world has no file.")                                \
    FIELD(bool, hasCheckpoint, false, "Whether the open world has a checkpoint.")                     \
    FIELD(QString, saveProblem, {}, "Why the open world's last save failed, or empty.")               \
    FIELD(bool, canEdit, false, "Whether `Shell.edit` does anything: not in a packed game.")          \
    FIELD(bool, hasProfileBackups, false, "Whether `Shell.showBackups` finds any of the profile.")    \
    FIELD(bool, onlyMaps, false,                                                                      \
          "Whether all its levels are tile maps, for which the settings of 3D views mean nothing.")

#define LAPIDARY_WORLD_LIST(FIELD)                                              \
    FIELD(QString, key, {}, "The id that the commands of `Shell` take.")        \
    FIELD(QString, name, {}, "What the player called it.")                      \
    FIELD(QString, thumbnail, {}, "An image URL, or empty.")                    \
    FIELD(QString, level, {}, "The label of its level, or empty.")              \
    FIELD(QString, seed, {}, "The world's seed, as a number.")                  \
    FIELD(int, seconds, 0, "The time played.")                                  \
    FIELD(QString, savedAt, {}, "A date and a time, in the player's language.") \
    FIELD(QString, problem, {}, "Why it cannot be opened, or empty.")

#define LAPIDARY_BACKUP_LIST(FIELD)                                                               \
    FIELD(QString, key, {}, "The id that `Shell.restoreBackup` takes.")                           \
    FIELD(QString, reason, {}, "Why it was kept: `lastGood`, `beforeUpdate` or `beforeRestore`.") \
    FIELD(QString, savedAt, {}, "A date and a time, in the player's language.")                   \
    FIELD(QString, level, {}, "The label of the level that a world was in, or empty.")            \
    FIELD(int, seconds, 0, "The time played in a world, or -1 for the profile.")

#define LAPIDARY_GAME_LIST(FIELD)                        \
    FIELD(QString, key, {}, "Its folder.")               \
    FIELD(QString, name, {}, "Its name.")                \
    FIELD(QString, description, {}, "A line about it.")  \
    FIELD(QString, cover, {}, "An image URL, or empty.") \
    FIELD(bool, bundled, false, "Whether it came with the program.")

#define LAPIDARY_FOLDER_LIST(FIELD)                              \
    FIELD(QString, key, {}, "Its path.")                         \
    FIELD(QString, name, {}, "The folder's name.")               \
    FIELD(QString, relation, {}, "`self`, `parent` or `child`.") \
    FIELD(bool, isGame, false, "Whether it has a game.json.")

namespace lapidary {

class GameInfo : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The open game, and the saving of its open world.")
    LAPIDARY_FACET(GameInfo, LAPIDARY_GAME_INFO)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class WorldList : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the game's worlds or save slots, with the latest first.")
    LAPIDARY_LIST(WorldList, LAPIDARY_WORLD_LIST)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class BackupList : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description",
                "A list of the backups that `Shell.showBackups` asked for, with the latest first.")
    LAPIDARY_LIST(BackupList, LAPIDARY_BACKUP_LIST)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class GameList : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description",
                "For the launcher: a list of the recent games, and then the other bundled ones.")
    LAPIDARY_LIST(GameList, LAPIDARY_GAME_LIST)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class TemplateList : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "For the launcher: a list of the templates that a new game can start from.")
    LAPIDARY_LIST(TemplateList, LAPIDARY_GAME_LIST)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class FolderList : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO(
        "description",
        "For the launcher: a list of the folder that `Shell.browse` named, its parent and its children.")
    LAPIDARY_LIST(FolderList, LAPIDARY_FOLDER_LIST)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

} // namespace lapidary
