#include "content/PlayFiles.h"

#include "core/Files.h"
#include "formats/Gltf.h"

namespace lapidary {

namespace {

constexpr std::size_t mostModels = 256;
constexpr std::size_t mostRecipes = 1024;
constexpr std::size_t mostSpawnRules = 256;
constexpr std::size_t mostEffects = 1024;
constexpr std::size_t mostBursts = 8;

/// Whether it is given, and is no empty name.
bool needsName(ObjectReader& object, const char* key)
{
    const ValueReader value = object.required(key);
    const bool blank = value.is(JsonValue::Kind::String) && (value.name().empty() || value.name() == "air");
    if (blank)
        value.fault(inQuotes(key) + " must name something");
    return value.exists() && !blank;
}

void readRecipe(ObjectReader& object, Game& game)
{
    Recipe recipe;
    FieldsReader<Recipe>(object).read(recipe, game);
    needsName(object, "item");
    const ValueReader needs = object.required("needs");
    for (const ValueReader& need :
         needs.is(JsonValue::Kind::Array) ? needs.elements(maxJsonValues) : std::vector<ValueReader>()) {
        need.object([](ObjectReader& entry) {
            needsName(entry, "item");
            entry.ignoreRest();
        });
    }
    if (recipe.at != ItemId::None && game.items[recipe.at].block == BlockId::Air)
        object.optional("at").fault(inQuotes(game.items[recipe.at].name) +
                                    " is no block, so nobody can stand at it");
    game.recipes.push_back(std::move(recipe));
}

void readSpawnRule(ObjectReader& object, Game& game)
{
    SpawnRule rule;
    FieldsReader<SpawnRule>(object).read(rule, game);
    if (rule.leastLight > rule.mostLight)
        object.fault(R"("leastLight" must not be above "mostLight")");
    if (needsName(object, "prefab") && rule.prefab)
        game.spawnRules.push_back(std::move(rule));
}

void readEffect(const ValueReader& value, TextureShelf& textures, Game& game)
{
    ParticleEffect effect{value.spelling()};
    for (const ValueReader& part :
         value.is(JsonValue::Kind::Array) ? value.elements(mostBursts) : std::vector{value}) {
        part.object([&](ObjectReader& object) {
            Burst& burst = effect.bursts.emplace_back();
            FieldsReader<Burst>(object).read(burst, game);
            if (!object.optional("endColor").exists())
                burst.endColor = burst.color;
            if (const ValueReader texture = object.optional("texture"); texture.exists())
                burst.texture = textures.read(texture, 0);
        });
    }
    game.particles.add(std::move(effect));
}

} // namespace

void readModels(const GameFolder& files, Faults& faults, Game& game)
{
    const Named<Asset> listed = files.list("assets/models", {".gltf", ".glb"}, faults);
    if (listed.size() > mostModels)
        return faults.add(pathText(game.folder / "assets/models"), 0,
                          "holds more than the limit of " + std::to_string(mostModels) + " models");
    for (const Asset& file : listed) {
        ModelAsset& model = game.models.add({file.name});
        const std::string folder = pathText(file.path.parent_path().lexically_relative(game.folder)) + '/';
        try {
            model.file = std::make_shared<GltfModel>(
                readGltf(file.path, [&](const std::string& name) { return files.find(folder + name); }));
        } catch (const Error& error) {
            faults.add(error);
        }
    }
}

void readPlayFiles(const GameFolder& files, Faults& faults, TextureShelf& textures, Game& game)
{
    const auto readList = [&](const std::string& name, std::size_t most, void (*read)(ObjectReader&, Game&)) {
        if (!files.has(name + ".json"))
            return;
        files.readJson(name + ".json", faults, [&](ObjectReader& root) {
            for (const ValueReader& entry : root.required(name).elements(most))
                entry.object([&](ObjectReader& object) { read(object, game); });
        });
    };
    readList("recipes", mostRecipes, readRecipe);
    readList("spawns", mostSpawnRules, readSpawnRule);
    if (files.has("particles.json")) {
        files.readJson("particles.json", faults, [&](ObjectReader& root) {
            for (const ValueReader& effect : root.required("particles").members(mostEffects))
                readEffect(effect, textures, game);
        });
    }
}

} // namespace lapidary
