#include "content/BlocksFile.h"
#include "content/FileKind.h"
#include "content/Sky.h"
#include "core/Text.h"
#include "worldgen/DensityProgram.h"

namespace lapidary {
namespace {

/// Whether a field of the world's settings is one key of biomes.json, if it has a description.
template <typename T>
concept PlainSetting =
    std::is_same_v<T, bool> || std::is_same_v<T, int> || std::is_same_v<T, float> || std::is_enum_v<T> ||
    std::is_same_v<T, IntRange> || std::is_same_v<T, std::vector<BlockState>>;

template <PlainSetting T>
Schema settingSchema(const T& initial, double low, double high)
{
    using namespace schema;
    if constexpr (std::is_same_v<T, bool>) {
        return flag().byDefault(initial);
    } else if constexpr (std::is_same_v<T, int>) {
        return integer(low, high).byDefault(std::int64_t{initial});
    } else if constexpr (std::is_same_v<T, float>) {
        // The decimal that the float stands for.
        return number(low, high).byDefault(std::round(initial * 1e6) / 1e6);
    } else if constexpr (std::is_same_v<T, IntRange>) {
        return either({list(integer(low, high), 2, 2), integer(low, high)})
            .called("range")
            .byDefault(Value::List{std::int64_t{initial.low}, std::int64_t{initial.high}});
    } else if constexpr (std::is_same_v<T, BlockState>) {
        return text("block");
    } else if constexpr (std::is_enum_v<T>) {
        const std::vector names =
            splitWords(std::is_same_v<T, Biome::Place> ? "land sea river" : "round cone flat");
        return choice(names).byDefault(names[static_cast<std::size_t>(initial)]);
    } else {
        return list(text("block"), static_cast<std::size_t>(high));
    }
}

/// The schema of the fields that `BiomesReader::readSettings` reads.
template <typename Settings>
Schema settingsSchema()
{
    const Settings initial;
    std::vector<Schema> keys;
    forEachField<Settings>([&]<typename T>(const Field<Settings, T>& field) {
        if constexpr (PlainSetting<T>) {
            if (*field.description == 0)
                return;
            Schema& key = keys.emplace_back(schema::key(
                field.name, settingSchema(initial.*field.member, field.low, field.high), field.description));
            if (field.required)
                key.needed();
            if (field.sameAs)
                key.defaultingTo(field.sameAs);
        }
    });
    return schema::object(std::move(keys));
}

template <typename Kinds>
void checkTotal(const ValueReader& value, const Kinds& kinds, float most)
{
    float total = 0;
    for (const auto& kind : kinds)
        total += kind.perColumn;
    if (total > most)
        value.fault("the " + value.key() + " add up to more than the " + numberText(most) +
                    " that fit in a column");
}

/// One number, or a list of the lowest and the highest.
IntRange readRange(const ValueReader& value, int low, int high, IntRange fallback)
{
    if (!value.is(JsonValue::Kind::Array)) {
        const int only = value.integer(low, high, low - 1);
        return only < low ? fallback : IntRange{only, only};
    }
    const std::vector ends = value.elements(maxJsonValues);
    if (ends.size() == 2) {
        const IntRange range{ends[0].integer(low, high, low), ends[1].integer(low, high, high)};
        if (range.low <= range.high)
            return range;
    }
    value.fault(inQuotes(value.key()) + " must be one number, or the lowest and then the highest");
    return fallback;
}

/// Its source, from one text or from a list of its lines. One with a fault leaves the world invalid.
std::string readDensity(const ValueReader& given)
{
    if (!given.exists())
        return {};
    const std::vector lines = given.is(JsonValue::Kind::Array) ? given.elements() : std::vector{given};
    std::string source;
    // For each line of the source, the text that holds it.
    std::vector<const ValueReader*> holders;
    for (const ValueReader& line : lines) {
        const std::string text = line.text("");
        source += (holders.empty() ? "" : "\n") + text;
        holders.insert(holders.end(), 1 + std::ranges::count(text, '\n'), &line);
    }
    try {
        static_cast<void>(DensityProgram::compile(source));
    } catch (const DensityError& error) {
        (holders.empty() ? given : *holders[error.line - 1])
            .fault("at character " + std::to_string(error.column) +
                   (holders.size() > 1 ? " of line " + std::to_string(error.line) : "") +
                   " of the density: " + error.what());
    }
    return source;
}

Schema worldSchema()
{
    using namespace schema;
    return settingsSchema<WorldSettings>().after({key(
        "density", either({text("expression"), list(text("expression"), DensityProgram::maxSteps, 1)}),
        "A [terrain of your own](terrain.md): ground is where this is above 0. It may be a list of lines.")});
}

class BiomesReader {
public:
    BiomesReader(const BlockNames& names, Game& game)
        : m_names(names), m_game(game), m_blocks(game.blocks), m_world(game.world),
          m_structures(game.structures)
    {
    }

    void read(ObjectReader& root)
    {
        root["world"].object([this](ObjectReader& object) {
            readSettings(object, m_world);
            m_world.density = readDensity(object["density"]);
        });
        root["caves"].object([this](ObjectReader& object) { readSettings(object, m_world.caves); });
        root["dungeons"].object([this](ObjectReader& object) { readSettings(object, m_world.dungeons); });
        root["mines"].object([this](ObjectReader& object) { readSettings(object, m_world.mines); });
        for (const ValueReader& ore : root["ores"].elements())
            ore.object([this](ObjectReader& object) { readSettings(object, m_world.ores.emplace_back()); });
        for (const ValueReader& tree : root["trees"].members()) {
            m_treeNames.push_back(tree.key());
            TreeKind& kind = m_world.trees.emplace_back();
            kind.name = tree.key();
            tree.object([&](ObjectReader& object) { readSettings(object, kind); });
        }
        const ValueReader biomes = root["biomes"];
        for (const ValueReader& value : biomes.members()) {
            Biome& biome = m_world.biomes.emplace_back();
            biome.name = value.key();
            value.object([&](ObjectReader& object) { readBiome(object, biome); });
        }
        if (biomes.exists() && std::ranges::count(m_world.biomes, Biome::Place::Land, &Biome::place) == 0)
            biomes.fault("at least one biome must be on land");
    }

private:
    [[nodiscard]] BlockState block(const ValueReader& value, BlockState fallback = BlockState::Air) const
    {
        const auto id = m_names.read(value);
        return id ? generated(value, *id) : fallback;
    }

    [[nodiscard]] BlockState generated(const ValueReader& value, BlockId id) const
    {
        if (m_blocks.type(id).has(Property::Part))
            value.fault(inQuotes(m_blocks.type(id).name) +
                        " is two blocks high, and the world is generated a block at a time");
        return m_blocks.defaultState(id);
    }

    /// Reads the keys of `settingsSchema`. A block that is left out stays as it is.
    template <typename Settings>
    void readSettings(ObjectReader& object, Settings& settings) const
    {
        forEachField<Settings>([&]<typename T>(const Field<Settings, T>& field) {
            if constexpr (PlainSetting<T>) {
                if (*field.description != 0)
                    readSetting(object[field.name], field, settings.*field.member);
            }
        });
    }

    template <typename Settings, typename T>
    void readSetting(const ValueReader& value, const Field<Settings, T>& field, T& setting) const
    {
        if constexpr (std::is_same_v<T, bool>) {
            setting = value.flag();
        } else if constexpr (std::is_same_v<T, int>) {
            setting = value.integer();
        } else if constexpr (std::is_same_v<T, float>) {
            setting = value.number();
        } else if constexpr (std::is_same_v<T, IntRange>) {
            setting = readRange(value, static_cast<int>(field.low), static_cast<int>(field.high), setting);
        } else if constexpr (std::is_same_v<T, BlockState>) {
            setting = block(value, setting);
        } else if constexpr (std::is_enum_v<T>) {
            setting = static_cast<T>(value.choice(field.name));
        } else {
            for (const ValueReader& entry : value.elements())
                setting.push_back(block(entry));
        }
    }

    void readBiome(ObjectReader& object, Biome& biome) const
    {
        biome.label = object["label"].text();
        biome.rock = m_world.stone;
        biome.waterTop = m_world.water;
        readSettings(object, biome);
        if (Value sky = readSkyChanges(object["sky"], m_game); sky.size() > 0)
            m_game.sky.biomes.emplace(biome.name, std::move(sky));

        const ValueReader trees = object["trees"];
        for (const ValueReader& value : trees.members()) {
            if (const auto kind = value.keyChoice(m_treeNames, "tree"))
                biome.trees.push_back({*kind, value.number()});
        }
        checkTotal(trees, biome.trees, maxTreesPerColumn);
        const ValueReader plants = object["plants"];
        for (const ValueReader& value : plants.members()) {
            if (const auto id = value.keyChoice(m_names.names, "block"))
                biome.plants.push_back(readPlants(value, static_cast<BlockId>(*id)));
        }
        checkTotal(plants, biome.plants, maxPlantsPerColumn);
        for (const ValueReader& value : object["structures"].members()) {
            if (const auto index = value.keyChoice(m_structures.names(), "structure"))
                biome.structures.push_back({scatter(m_structures[*index], value), value.number()});
        }
    }

    /// Returns its index among those of the world.
    std::size_t scatter(const Structure& structure, const ValueReader& value) const
    {
        if (std::max(structure.size.x, structure.size.z) > maxScatteredSide)
            value.fault(inQuotes(structure.name) + " is wider than the limit of " +
                        std::to_string(maxScatteredSide) + " blocks for a biome");
        const auto index =
            static_cast<std::size_t>(std::ranges::find(m_world.structures, structure.name, &Structure::name) -
                                     m_world.structures.begin());
        if (index == m_world.structures.size())
            m_world.structures.push_back(structure);
        return index;
    }

    [[nodiscard]] Biome::Plants readPlants(const ValueReader& value, BlockId id) const
    {
        Biome::Plants plants{.block = generated(value, id)};
        if (!value.is(JsonValue::Kind::Object)) {
            plants.perColumn = value.number();
            return plants;
        }
        value.object([&](ObjectReader& object) { readSettings(object, plants); });
        return plants;
    }

    const BlockNames& m_names;
    Game& m_game;
    const BlockTable& m_blocks;
    WorldSettings& m_world;
    const Named<Structure>& m_structures;
    std::vector<std::string> m_treeNames;
};

void readBiomes(GameReading& reading)
{
    Game& game = reading.game;
    reading.readIfPresent(biomesFile(),
                          [&](ObjectReader& root) { BiomesReader(reading.blockNames, game).read(root); });
    for (const Biome& biome : game.world.biomes)
        game.biomeNames.add({biome.name});
}

Schema biomeSchema()
{
    using namespace schema;
    Schema biome = settingsSchema<Biome>().after({label()});
    biome.at("rock").derived("the world's `stone`");
    biome.at("waterTop").derived("the world's `water`");
    biome.members.insert(
        biome.members.end(),
        {
            key("trees", map(number(0, maxTreesPerColumn), maxBiomeEntries),
                "For each tree, how many grow in a column of 16 by 16 blocks."),
            key("plants",
                map(either({number(0, maxPlantsPerColumn), settingsSchema<Biome::Plants>()}),
                    maxBiomeEntries),
                "For each block, how many grow in a column of 16 by 16 blocks."),
            key("structures", map(number(0, 1), maxBiomeEntries),
                "For each structure, the chance that 64 by 64 blocks have one."),
            skyChangesSchema("What differs from the game's [sky](sky.md) while the camera is here."),
        });
    return biome;
}

} // namespace

const FileKind& biomesFile()
{
    using namespace schema;
    static const FileKind kind{
        "biomes", "", "The terrain generator of an endless world.",
        object({
            key("world", worldSchema(), "The settings of the whole world.").needed(),
            key("caves", settingsSchema<CaveSettings>(), "Winding tunnels."),
            key("dungeons", settingsSchema<DungeonSettings>(), "Rooms in the rock."),
            key("mines", settingsSchema<MineSettings>(),
                "Level tunnels, with steps to the surface where those come out on dry land, and a dungeon at "
                "a far end."),
            key("ores", list(settingsSchema<OreKind>(), maxBiomeEntries), "Veins in the rock."),
            key("trees", map(settingsSchema<TreeKind>(), maxBiomeEntries), "The kinds of tree, by name."),
            key("biomes", map(biomeSchema(), maxBiomeEntries),
                "The biomes, by name. At least one must be on land.")
                .needed(),
        }),
        readBiomes};
    return kind;
}

} // namespace lapidary
