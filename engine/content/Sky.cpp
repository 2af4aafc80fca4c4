#include "content/Sky.h"

#include "content/FieldsReader.h"
#include "core/Text.h"
#include "tiles/TileMap.h"
#include <glm/common.hpp>

namespace lapidary {
namespace {

constexpr std::size_t maxWeathers = 256;

/// The weathers that every game has, and may change.
std::vector<Weather> usualWeathers()
{
    using Changes = Value::Record;
    return {
        {"clear", Changes{}},
        {"cloudy", Changes{{"cloudCover", 0.7}, {"overcast", 0.35}, {"wind", 0.5}}},
        {"fog", Changes{{"haze", 0.8}, {"mist", 0.8}, {"overcast", 0.6}, {"wind", 0.1}}},
        {"rain",
         Changes{
             {"cloudCover", 0.9}, {"overcast", 0.8}, {"haze", 0.42}, {"precipitation", 0.6}, {"wind", 0.6}}},
        {"snow",
         Changes{
             {"cloudCover", 0.9}, {"overcast", 0.7}, {"haze", 0.5}, {"precipitation", 0.7}, {"snow", 1.0}}},
        {"storm",
         Changes{
             {"cloudCover", 1.0}, {"overcast", 1.0}, {"haze", 0.55}, {"precipitation", 1.0}, {"wind", 1.0}}}};
}

/// A property's text as the value that it stands for in a field.
Value valueOfProperty(const TiledNode& property, const ValueType& field)
{
    const std::string& text = property.value();
    if (field.kind == ValueType::Kind::Flag && isAmong(lowerCase(text), " true false "))
        return sameName(text, "true");
    const std::optional number = parseNumber(text);
    return number ? Value(*number) : Value(text);
}

const Schema& sharedSkySchema()
{
    static const Schema all = schema::ofFields<Sky>();
    return all;
}

} // namespace

const ValueType& skyType()
{
    static const ValueType type = [] {
        ValueType sky = typeOf(Sky());
        sky.name = Sky::name;
        return sky;
    }();
    return type;
}

Sky withChanges(Sky sky, const Value& changes)
{
    const auto take = [](const Value& given, double& number, const auto& field) {
        if (!given.isNothing() && given.number() >= field.low && given.number() <= field.high)
            number = given.number();
    };
    for (const auto& [key, value] : changes.record()) {
        forEachField<Sky>([&, &name = key, &given = value]<typename T>(const Field<Sky, T>& field) {
            if (name != field.name)
                return;
            T& member = sky.*field.member;
            if constexpr (std::is_same_v<T, bool>) {
                member = given.flag();
            } else if constexpr (std::is_same_v<T, double>) {
                take(given, member, field);
            } else {
                take(given["x"], member.x, field);
                take(given["y"], member.y, field);
                take(given["z"], member.z, field);
            }
        });
    }
    return sky;
}

Sky mixSkies(const Sky& from, const Sky& to, double share)
{
    Sky mixed = share > 0 ? to : from;
    forEachField<Sky>([&]<typename T>(const Field<Sky, T>& field) {
        if constexpr (!std::is_same_v<T, bool>)
            mixed.*field.member = glm::mix(from.*field.member, to.*field.member, share);
    });
    return mixed;
}

Value conformSkyChanges(const Value& given, const Game& game, std::vector<TypeMismatch>& mismatches)
{
    const Value all = conform(skyType(), given, skyType().initial, game, mismatches);
    Value::Record changes;
    for (const auto& [name, value] : all.record()) {
        if (!given[name].isNothing())
            changes.emplace_back(name, value);
    }
    return changes;
}

Value readSkyChanges(const ValueReader& given, const Game& game)
{
    std::vector<TypeMismatch> mismatches;
    Value changes = given.exists() ? conformSkyChanges(given.value(), game, mismatches) : Value::Record();
    for (const TypeMismatch& mismatch : mismatches)
        given.nearest(mismatch.path).fault(mismatch.cause);
    return changes;
}

Value skyChangesOf(const TileMap& map, const Game& game, DiagnosticList& warnings)
{
    constexpr std::string_view prefix = "sky.";
    Value changes = Value::Record();
    for (const TiledNode* property : map.properties().all()) {
        const std::string& name = property->get("name");
        if (!lowerCase(name).starts_with(prefix))
            continue;
        std::vector<TypeMismatch> mismatches;
        try {
            const ValueType& field = skyType().field(name.substr(prefix.size()));
            const Value one = conformSkyChanges(
                Value::Record{{field.name, valueOfProperty(*property, field)}}, game, mismatches);
            changes = mismatches.empty() ? changes.with(field.name, one[field.name]) : changes;
        } catch (const Error& error) {
            mismatches.push_back({{}, error.what()});
        }
        for (const TypeMismatch& mismatch : mismatches)
            warnings.push_back(
                errorAt(pathText(map.root()->file), property->line, mismatch.cause).asWarning());
    }
    return changes;
}

Schema skyChangesSchema(const std::string& description)
{
    return schema::key("sky", schema::link("sky", sharedSkySchema), description);
}

void readSkyLook(ObjectReader& object, Game& game)
{
    SkySettings& sky = game.sky;
    Value::Record look;
    for (const ValueType& field : skyType().parts) {
        if (const ValueReader given = object[field.name]; given.exists())
            look.emplace_back(field.name, readValue(given, field, field.initial, game));
    }
    sky.look = look;
    if (sky.clouds.pixels.empty() && sky.look["cloudCover"].isNothing())
        sky.look = sky.look.with("cloudCover", 0.0);

    for (Weather& weather : usualWeathers())
        sky.weathers.add(std::move(weather));
    for (const ValueReader& given : object["weathers"].members()) {
        const std::optional index = sky.weathers.indexOf(given.key());
        Weather& weather = index ? sky.weathers[*index] : sky.weathers.add({given.key(), Value::Record()});
        const Value changes = readSkyChanges(given, game);
        for (const auto& [name, value] : changes.record())
            weather.changes = weather.changes.with(name, value);
    }
    sky.weather = sky.weathers[object["weather"].choice(sky.weathers.names(), "weather").value_or(0)].name;
}

Schema withSkyLook(const Schema& sky)
{
    using namespace schema;
    Schema whole = ofFields<Sky>().after(sky.members);
    whole.at("cloudCover").derived("0.35, or 0 without a picture of `clouds`");
    whole.members.push_back(
        key("weather", text("weather"), "The [weather](sky.md#weather) that a world starts with.")
            .byDefault("clear"));
    whole.members.push_back(key("weathers", map(link("sky", sharedSkySchema), maxWeathers),
                                "The game's own weathers, and its changes to the engine's, by name."));
    return whole;
}

} // namespace lapidary
