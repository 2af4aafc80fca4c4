#pragma once

#include "core/Diagnostic.h"
#include "core/Field.h"
#include "core/Maths.h"
#include "core/Value.h"

namespace lapidary {

class ObjectReader;
class TileMap;
class ValueReader;
struct Game;
struct Schema;
struct TypeMismatch;
struct ValueType;

/// The look of the sky, the air and the whole picture. Nothing in a tick reads it.
///
/// A game, a weather, a level, a biome, a rule and a timeline each give *changes*: a record of some of these
/// fields.
struct Sky {
    static constexpr auto name = "sky";
    static constexpr auto description =
        "Changes the [sky](sky.md) while it lasts. It sets only the fields that it names.";

    Vec3 zenith{0.24, 0.50, 0.91};
    Vec3 horizon{0.71, 0.84, 0.96};
    Vec3 sunlight{1, 0.98, 0.93};
    Vec3 dusk{1, 0.6, 0.26};
    Vec3 moonlight{0.20, 0.24, 0.38};
    Vec3 ambient{0.085, 0.09, 0.115};
    double hour = -1;
    double shadows = 1;
    double haze = 0.15;
    double mist = 0;
    double mistHeight = 70;
    double cloudCover = 0.35;
    double cloudHeight = 300;
    double overcast = 0;
    double precipitation = 0;
    double snow = 0;
    double wind = 0.35;
    double bloom = 0.3;
    double exposure = 1;
    double contrast = 1;
    double saturation = 1;
    Vec3 tint{1, 1, 1};
    bool lightsMaps = false;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"zenith", &Sky::zenith, "The colour of the sky overhead, by day.", 0, 1}.colour(),
            Field{"horizon", &Sky::horizon, "The colour of the horizon and the fog, by day.", 0, 1}.colour(),
            Field{"sunlight", &Sky::sunlight, "The colour of daylight.", 0, 1}.colour(),
            Field{"dusk", &Sky::dusk, "The colour of a low sun, at dawn and at dusk.", 0, 1}.colour(),
            Field{"moonlight", &Sky::moonlight, "The colour of the light at night.", 0, 1}.colour(),
            Field{"ambient", &Sky::ambient, "The least light, as in a cave or under a floating island.", 0, 1}
                .colour(),
            Field{"hour", &Sky::hour,
                  "The hour that the picture shows, whatever the clock says; past 24 it goes round again. "
                  "With -1, the clock's.",
                  -1, 2400},
            Field{"shadows", &Sky::shadows, "How strong the shadows of the sun and the moon are.", 0, 1},
            Field{"haze", &Sky::haze, "How thick the air is. With 1, little shows beyond 40 blocks.", 0, 1},
            Field{"mist", &Sky::mist, "How thick the mist in valleys is. It is thickest at dawn.", 0, 1},
            Field{"mistHeight", &Sky::mistHeight, "The height above which the mist thins out.", 0, 256},
            Field{"cloudCover", &Sky::cloudCover, "The share of the sky that has clouds.", 0, 1},
            Field{"cloudHeight", &Sky::cloudHeight,
                  "The height of the clouds. Seen from above them, the sky goes on below the horizon.", 0,
                  1000},
            Field{"overcast", &Sky::overcast, "How grey and dim the sky is. With 1 the sun is hidden.", 0, 1},
            Field{"precipitation", &Sky::precipitation, "How hard it rains or snows.", 0, 1},
            Field{"snow", &Sky::snow, "The share of that which falls as snow.", 0, 1},
            Field{"wind", &Sky::wind, "How strongly plants, leaves, waves and rain are blown.", 0, 1},
            Field{"bloom", &Sky::bloom, "How much bright things glow.", 0, 1},
            Field{"exposure", &Sky::exposure, "Multiplies the picture's brightness.", 0, 4},
            Field{"contrast", &Sky::contrast, "Multiplies its contrast.", 0, 2},
            Field{"saturation", &Sky::saturation, "Multiplies its saturation. With 0 it is grey.", 0, 2},
            Field{"tint", &Sky::tint, "Multiplies its colours.", 0, 1}.colour(),
            Field{"lightsMaps", &Sky::lightsMaps,
                  "Whether [tile maps](lighting.md#on-tile-maps) get all this too, with the hour's colour "
                  "and lights."});
    }
};

[[nodiscard]] const ValueType& skyType();

/// What does not fit a field is left out.
[[nodiscard]] Sky withChanges(Sky sky, const Value& changes);
[[nodiscard]] Sky mixSkies(const Sky& from, const Sky& to, double share);

/// The fields that `given` names, each conformed to its type.
[[nodiscard]] Value conformSkyChanges(const Value& given, const Game& game,
                                      std::vector<TypeMismatch>& mismatches);
[[nodiscard]] Value readSkyChanges(const ValueReader& given, const Game& game);
/// Those that a map's properties give, which are called as in `sky.mist`. It adds the faults of the others to
/// `warnings`.
[[nodiscard]] Value skyChangesOf(const TileMap& map, const Game& game, DiagnosticList& warnings);
/// The key `sky` of a level or a biome.
[[nodiscard]] Schema skyChangesSchema(const std::string& description);

/// Reads the keys of game.json's `sky` that are the fields of a Sky, and its weathers.
void readSkyLook(ObjectReader& object, Game& game);
/// Adds those keys to a schema.
[[nodiscard]] Schema withSkyLook(const Schema& sky);

} // namespace lapidary
