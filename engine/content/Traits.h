#pragma once

#include "content/Catalog.h"
#include "content/Items.h"

namespace lapidary {

/// What blocks and items do in play, and the data of recipes, spawning and particles. Their files, their
/// schemas and their reference follow from these fields.

/// Some of an item, by chance.
struct LootEntry {
    ItemId item = ItemId::None;
    int count = 1;
    int most = 0;
    double chance = 1;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"item", &LootEntry::item, "Its name."},
            Field{"count", &LootEntry::count, "How many at least.", 0, maxStackSize},
            Field{"most", &LootEntry::most, "How many at most, if that is more.", 0, maxStackSize},
            Field{"chance", &LootEntry::chance, "How likely it is that there are any.", 0, 1});
    }
};

inline constexpr int mostLootEntries = 64;

struct BlockTraits {
    double hardness = 0;
    std::string tool = {};
    int toolLevel = 0;
    double toughness = 0;
    std::string material = {};
    ItemId drop = ItemId::None;
    std::vector<LootEntry> loot = {};
    std::vector<LootEntry> contents = {};
    bool falls = false;
    bool flows = false;
    bool station = false;
    PrefabRef becomes = {};
    PrefabRef spawns = {};
    double spawnSeconds = 10;
    int spawnMost = 3;

    static constexpr auto fields()
    {
        using Self = BlockTraits;
        return fieldList(
            Field{"hardness", &Self::hardness, "The seconds that digging it takes by hand.", 0, 3600},
            Field{"tool", &Self::tool,
                  "The kind of tool that digs it faster, in any word that the items use too."},
            Field{"toolLevel", &Self::toolLevel,
                  "Without such a tool of at least this level, it drops nothing.", 0, 100},
            Field{"toughness", &Self::toughness,
                  "The share of an explosion's radius in which it still stands.", 0, 1},
            Field{"material", &Self::material, "Any word. Events pass it on, for rules to choose sounds by."},
            Field{"drop", &Self::drop, "The item that it gives: itself at first, and nothing for `air`."},
            Field{"loot", &Self::loot, "What it may give besides.", 0, mostLootEntries},
            Field{"contents", &Self::contents, "What is in its slots where the world or a level has put it.",
                  0, mostLootEntries},
            Field{"falls", &Self::falls, "Whether it falls when the block under it goes."},
            Field{"flows", &Self::flows, "Whether it spreads, if it is a liquid. A liquid does at first."},
            Field{"station", &Self::station, "Whether using it opens the inventory, to craft."},
            Field{"becomes", &Self::becomes, "The prefab that takes its place when the player is near."},
            Field{"spawns", &Self::spawns,
                  "The prefab that it makes round itself while the player is within 16 blocks."},
            Field{"spawnSeconds", &Self::spawnSeconds, "The mean time between those.", 0.5, 3600},
            Field{"spawnMost", &Self::spawnMost, "It rests while so many are within 16 blocks.", 1, 64});
    }
};

struct ItemTraits {
    std::string tool = {};
    int toolLevel = 0;
    double speed = 1;
    int damage = 0;
    int food = 0;
    PrefabRef throws = {};
    double throwSpeed = 20;

    static constexpr auto fields()
    {
        using Self = ItemTraits;
        return fieldList(Field{"tool", &Self::tool, "The kind of tool that it is."},
                         Field{"toolLevel", &Self::toolLevel, "How good a one.", 0, 100},
                         Field{"speed", &Self::speed,
                               "How many times as fast as a hand it digs the blocks of that tool.", 0.01,
                               1000},
                         Field{"damage", &Self::damage, "The points that it adds to a blow.", 0, 1e6},
                         Field{"food", &Self::food, "The points of fullness that using it gives.", 0, 1e6},
                         Field{"throws", &Self::throws, "The prefab that using it throws."},
                         Field{"throwSpeed", &Self::throwSpeed, "In blocks a second.", 0, 120});
    }
};

struct Recipe {
    struct Need {
        ItemId item = ItemId::None;
        int count = 1;
        std::vector<ItemId> others = {};

        [[nodiscard]] bool accepts(ItemId offered) const
        {
            return offered != ItemId::None &&
                   (offered == item || std::ranges::find(others, offered) != others.end());
        }

        static constexpr auto fields()
        {
            return fieldList(Field{"item", &Need::item, "Its name."},
                             Field{"count", &Need::count, "How many.", 1, 999},
                             Field{"others", &Need::others, "Items that do as well.", 0, 32});
        }
    };

    ItemId item = ItemId::None;
    int count = 1;
    std::vector<Need> needs = {};
    ItemId at = ItemId::None;

    static constexpr auto fields()
    {
        return fieldList(Field{"item", &Recipe::item, "What it makes."}.needed(),
                         Field{"count", &Recipe::count, "How many.", 1, maxStackSize},
                         Field{"needs", &Recipe::needs, "What it uses up.", 0, 6}.needed(),
                         Field{"at", &Recipe::at, "A block that must be within four of the player."});
    }
};

/// Where and when a prefab appears of its own accord.
struct SpawnRule {
    PrefabRef prefab = {};
    std::vector<Ref<Catalog::Biome>> biomes = {};
    std::vector<ItemId> on = {};
    int leastLight = 0;
    int mostLight = 15;
    double seconds = 10;
    int group = 1;
    int most = 4;

    static constexpr auto fields()
    {
        using Self = SpawnRule;
        return fieldList(
            Field{"prefab", &Self::prefab, "What appears."}.needed(),
            Field{"biomes", &Self::biomes, "Where. With none, anywhere.", 0, 64},
            Field{"on", &Self::on, "The blocks that it may stand on. With none, any solid cube.", 0, 64},
            Field{"leastLight", &Self::leastLight,
                  "The light that it needs. The sky gives 15 by day and 4 by night.", 0, 15},
            Field{"mostLight", &Self::mostLight, "The light that it bears.", 0, 15},
            Field{"seconds", &Self::seconds, "The mean time between attempts.", 0.5, 3600},
            Field{"group", &Self::group, "How many at most appear together.", 1, 16},
            Field{"most", &Self::most,
                  "No more appear while so many of the prefab that appeared this way are left.", 1, 256});
    }
};

/// A burst of particles. They are drawn, and are no part of the state.
struct Burst {
    int count = 8;
    double seconds = 0.6;
    double radius = 0.2;
    double speed = 2;
    double lift = 0;
    double gravity = 0;
    double drag = 0;
    double size = 0.1;
    double endSize = 0;
    Vec3 color{1, 1, 1};
    Vec3 endColor{1, 1, 1};
    bool glows = false;

    /// An index into the game's textures. Without one, they are crumbs of the item that the rule names.
    std::optional<std::uint16_t> texture = std::nullopt;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"count", &Burst::count, "How many.", 1, 512},
            Field{"seconds", &Burst::seconds, "How long each lasts, give or take a third.", 0.01, 60},
            Field{"radius", &Burst::radius, "How far from the position they start, in blocks.", 0, 32},
            Field{"speed", &Burst::speed, "How fast they fly outwards at most, in blocks a second.", 0, 120},
            Field{"lift", &Burst::lift, "How fast they all rise besides.", -120, 120},
            Field{"gravity", &Burst::gravity, "In blocks a second each second.", -120, 120},
            Field{"drag", &Burst::drag, "How quickly they slow down.", 0, 30},
            Field{"size", &Burst::size, "In blocks, at first.", 0, 16},
            Field{"endSize", &Burst::endSize, "At last.", 0, 16},
            Field{"color", &Burst::color, "Red, green and blue, which multiply the texture.", 0, 4},
            Field{"endColor", &Burst::endColor, "At last.", 0, 4}.defaultingTo("color"),
            Field{"glows", &Burst::glows, "Whether they are bright in the dark."});
    }
};

struct ParticleEffect {
    std::string name;
    std::vector<Burst> bursts = {};
};

} // namespace lapidary
