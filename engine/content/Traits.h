#pragma once

#include "content/Catalog.h"
#include "content/Items.h"
#include "content/Light.h"

namespace lapidary {

/// What blocks and items do in play, and the data of recipes, spawning and particles. Their files, their
/// schemas and their reference follow from these fields.

/// An entry of a loot table.
struct LootEntry {
    ItemId item = ItemId::None;
    int count = 1;
    int most = 0;
    double chance = 1;

    static constexpr auto fields()
    {
        return fieldList(Field{"item", &LootEntry::item, "The item that drops."},
                         Field{"count", &LootEntry::count, "The least number that drops.", 0, maxStackSize},
                         Field{"most", &LootEntry::most,
                               "The greatest number that drops, if it is above `count`.", 0, maxStackSize},
                         Field{"chance", &LootEntry::chance, "The chance that any drop, from 0 to 1.", 0, 1});
    }
};

inline constexpr int maxLootEntries = 64;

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
    double ticksEvery = 0;
    PrefabRef entity = {};
    double mass = 200;
    bool bears = true;
    bool anchors = false;

    static constexpr auto fields()
    {
        using Self = BlockTraits;
        return fieldList(
            Field{"hardness", &Self::hardness, "The seconds that digging it takes by hand.", 0, 3600},
            Field{"tool", &Self::tool,
                  "The kind of tool that digs it faster: any word that an item has as its `tool`."},
            Field{"toolLevel", &Self::toolLevel,
                  "The tool tier that it needs: dug without such a tool of at least this level, it drops "
                  "nothing.",
                  0, 100},
            Field{"toughness", &Self::toughness,
                  "Blast resistance: the share of an explosion's radius in which it still stands.", 0, 1},
            Field{"material", &Self::material, "Any word. Events pass it on, for rules to choose sounds by."},
            Field{"drop", &Self::drop, "The item that it drops when dug. `air` drops nothing."},
            Field{"loot", &Self::loot, "A loot table of further drops.", 0, maxLootEntries},
            Field{"contents", &Self::contents,
                  "A loot table that fills its slots where the generator or a level has placed it.", 0,
                  maxLootEntries},
            Field{"falls", &Self::falls,
                  "Whether it falls when the block under it is removed, as sand does."},
            Field{"flows", &Self::flows, "Whether it spreads, if it is a liquid."},
            Field{"station", &Self::station,
                  "Whether it is a crafting station: using it opens the inventory."},
            Field{"becomes", &Self::becomes, "The prefab that takes its place when the player is near."},
            Field{
                "spawns", &Self::spawns,
                "Makes it a spawner: the prefab that appears round it while the player is within 16 blocks."},
            Field{"spawnSeconds", &Self::spawnSeconds, "The mean time between spawns, in seconds.", 0.5,
                  3600},
            Field{"spawnMost", &Self::spawnMost, "It spawns no more while this many are within 16 blocks.", 1,
                  64},
            Field{
                "ticksEvery", &Self::ticksEvery,
                "The mean seconds between its [random ticks](growing.md#random-ticks). With 0 it gets none.",
                0, 86'400},
            Field{"entity", &Self::entity,
                  "The prefab of the [entity that each such block "
                  "has](growing.md#a-blocks-own-timer-and-components)."},
            Field{"mass", &Self::mass,
                  "What it weighs in a [voxel body](collapse.md), in kilograms. Below 100 it floats.", 0.1,
                  10'000},
            Field{"bears", &Self::bears,
                  "Whether it holds other blocks up in a game with `collapse`. If not, it only clings to "
                  "those that do, as leaves do."},
            Field{"anchors", &Self::anchors,
                  "Whether it never falls in such a game, and so holds all that is joined to it."});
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
    int durability = 0;

    static constexpr auto fields()
    {
        using Self = ItemTraits;
        return fieldList(
            Field{"tool", &Self::tool, "The kind of tool that it is, such as `pick`."},
            Field{"toolLevel", &Self::toolLevel, "Its tier as a tool, which a block's `toolLevel` asks for.",
                  0, 100},
            Field{"speed", &Self::speed, "Multiplies the digging speed on blocks that name its `tool`.", 0.01,
                  1000},
            Field{"damage", &Self::damage, "The damage that it adds to a blow, in points.", 0, 1e6},
            Field{"food", &Self::food, "The food points that eating it restores.", 0, 1e6},
            Field{"throws", &Self::throws, "The prefab that using it throws."},
            Field{"throwSpeed", &Self::throwSpeed, "The speed of that throw, in blocks a second.", 0, 120},
            Field{"durability", &Self::durability,
                  "How many blocks and blows it lasts for. With 0 it never wears out.", 0, 1e6});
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
            return fieldList(
                Field{"item", &Need::item, "The ingredient."},
                Field{"count", &Need::count, "How many of it are used up.", 1, 999},
                Field{"others", &Need::others, "Other items that may be used in its place.", 0, 32});
        }
    };

    ItemId item = ItemId::None;
    int count = 1;
    std::vector<Need> needs = {};
    ItemId at = ItemId::None;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"item", &Recipe::item, "The item that it makes."}.needed(),
            Field{"count", &Recipe::count, "How many it makes.", 1, maxStackSize},
            Field{"needs", &Recipe::needs, "Its ingredients.", 0, 6}.needed(),
            Field{"at", &Recipe::at,
                  "The crafting station: a block that must be within four blocks of the player."});
    }
};

/// Where and when a prefab spawns by itself.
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
            Field{"prefab", &Self::prefab,
                  "The prefab that spawns, 18 to 30 blocks from the player and within 16 in height."}
                .needed(),
            Field{"biomes", &Self::biomes, "The biomes that it spawns in. With none, all of them.", 0, 64},
            Field{"on", &Self::on, "The blocks that it may stand on. With none, any solid cube.", 0, 64},
            Field{"leastLight", &Self::leastLight,
                  "The lowest light level that it spawns in. The sky gives 15 by day and 4 by night.", 0, 15},
            Field{"mostLight", &Self::mostLight, "The highest light level that it spawns in.", 0, 15},
            Field{"seconds", &Self::seconds, "The mean time between attempts, in seconds.", 0.5, 3600},
            Field{"group", &Self::group, "The most that spawn together.", 1, 16},
            Field{"most", &Self::most,
                  "Population cap: no more spawn while this many that spawned this way are left.", 1, 256});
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
    double light = 0;
    Vec3 lightColor{1, 0.8, 0.55};

    /// An index into the game's textures. Without one, they are crumbs of the item that the rule names.
    std::optional<std::uint16_t> texture = std::nullopt;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"count", &Burst::count, "The number of particles.", 1, 512},
            Field{"seconds", &Burst::seconds, "A particle's lifetime in seconds, give or take a third.", 0.01,
                  60},
            Field{"radius", &Burst::radius, "How far from the position they start, in blocks.", 0, 32},
            Field{"speed", &Burst::speed, "How fast they fly outwards at most, in blocks a second.", 0, 120},
            Field{"lift", &Burst::lift, "An upward speed added to all of them, in blocks a second.", -120,
                  120},
            Field{"gravity", &Burst::gravity, "Their downward acceleration, in blocks a second each second.",
                  -120, 120},
            Field{"drag", &Burst::drag, "How quickly they slow down.", 0, 30},
            Field{"size", &Burst::size, "A particle's size at the start, in blocks.", 0, 16},
            Field{"endSize", &Burst::endSize, "A particle's size at the end, in blocks.", 0, 16},
            Field{"color", &Burst::color,
                  "A particle's colour at the start: red, green and blue, which multiply the texture.", 0, 4},
            Field{"endColor", &Burst::endColor, "A particle's colour at the end.", 0, 4}.defaultingTo(
                "color"),
            Field{"glows", &Burst::glows, "Whether they are unlit, and so bright in the dark."},
            Field{"light", &Burst::light,
                  "The range in blocks of a [light](lighting.md#lights-that-move) that flares up and dies "
                  "with them.",
                  0, maxLightRange},
            Field{"lightColor", &Burst::lightColor, "That light's colour.", 0, 1}.colour());
    }
};

struct ParticleEffect {
    std::string name;
    std::vector<Burst> bursts = {};
};

} // namespace lapidary
