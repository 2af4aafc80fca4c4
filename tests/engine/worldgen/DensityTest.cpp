#include "engine/sim/RulesFixture.h"
#include "meshing/FarColumn.h"
#include "sim/Survey.h"
#include "storage/LoadState.h"
#include "storage/StateWriter.h"
#include "worldgen/DensityProgram.h"
#include <hwy/targets.h>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class Density : public RulesFixture {
protected:
    /// `world` and `rest` are further members of those objects.
    std::shared_ptr<const Game> generate(const std::string& density, const std::string& world = "",
                                         const std::string& rest = "")
    {
        write("biomes.json", R"({"world": {"stone": "rock", )" + world + "\n\"density\": " + density + "}," +
                                 rest +
                                 R"("trees": {"post": {"trunk": "trunk", "leaves": "glass"}},
                 "biomes": {"plain": {"top": "turf", "soil": "rock", "trees": {"post": 6}, "plants": {"weed": 20}}}})");
        write("levels/yard.json", R"({"generated": true})");
        std::string blocks =
            R"({"blocks": {"sea": {"texture": "rock", "shape": "liquid"}, "weed": {"texture": "rock", "shape": "plant"})";
        for (const char* name : {"rock", "glass", "turf", "trunk", "ore"})
            blocks += R"(, ")" + std::string(name) + R"(": {"texture": "rock"})";
        write("blocks.json", blocks + "}}");
        return load();
    }

    Survey survey(const std::shared_ptr<const Game>& game, ColumnPos centre = {}, int radius = 2)
    {
        return surveyWorld(std::make_shared<ColumnSource>(game, 7), centre, radius, workers);
    }

    static void forEachCell(const std::function<void(BlockPos)>& visit)
    {
        for (int index = 0; index < 64 * 64 * (worldHeight - 2); ++index)
            visit({index % 64 - 24, index / 4096 + 1, index / 64 % 64 - 24});
    }

    static constexpr auto islands =
        R"-(["local thick = y > 90 and 9 or 40", "noise2(x / 40, z / 40, 2) - math.abs(y - 90) / thick + 0.1 * noise3(x / 9, y / 9, z / 9)"])-";
};

std::string randomExpression(Random& random, int depth)
{
    static constexpr std::array leaves{"x", "y", "z", "height", "2", "0.5", "3e0", "math.pi", "7"};
    static constexpr std::array forms{"@ + @",
                                      "@ - @",
                                      "@ * @",
                                      "@ / 3",
                                      "- @",
                                      "(@)",
                                      "2 ^ - 1 * @",
                                      "(@) ^ 2",
                                      "(@) % 5.25",
                                      "@ // 1.75",
                                      "math.abs(@)",
                                      "math.min(@, @, @)",
                                      "math.max(@, @)",
                                      "math.floor(@ + 0.123)",
                                      "math.ceil(@ + 0.123)",
                                      "math.sin(@)",
                                      "math.cos(@)",
                                      "math.sqrt(math.abs(@))",
                                      "math.log(1 + math.abs(@))",
                                      "math.exp(math.sin(@))",
                                      "math.atan(@)",
                                      "(@ < @ + 0.01 and @ or @)",
                                      "(not (x >= z) and y ~= 4 and @ or @)"};
    if (depth == 0)
        return anyOf(leaves, random);
    std::string text;
    for (const char letter : std::string_view(anyOf(forms, random)))
        text += letter == '@' ? randomExpression(random, depth - 1) : std::string(1, letter);
    return text;
}

TEST_F(Density, AnExpressionHasTheValueThatLuaGivesIt)
{
    checkProperty(150, 1, [&](Random& random, int) -> std::string {
        const std::string source = "local a = " + randomExpression(random, 2) + " -- a comment\nreturn a + " +
                                   randomExpression(random, 2);
        const std::array x{-7, 12};
        const std::array z{3, -5};
        const std::array height{61.5F, 2.25F};
        const std::array y{0, 4, 9};
        const std::vector ours = DensityProgram::compile(source).run(1, {x, z, height, y});
        const Lines theirs = printed("local function f(x, y, z, height) " + source + R"( end
            for _, p in ipairs {{-7, 3, 61.5}, {12, -5, 2.25}} do for _, y in ipairs {0, 4, 9} do print(f(p[1], y, p[2], p[3])) end end)");
        for (std::size_t index = 0; index < ours.size(); ++index) {
            const double wanted = std::clamp(std::stod(theirs.at(index)), -1e9, 1e9);
            if (std::abs(ours[index] - wanted) > 1e-4 * (1 + std::abs(wanted)))
                return source + " gives " + std::to_string(ours[index]) + ", not " + theirs[index];
        }
        return "";
    });
}

TEST_F(Density, AFaultNamesItsLineItsCharacterAndItsCause)
{
    const auto faultOf = [&](const std::string& density) {
        return errorOf([&] { return generate(density); });
    };
    EXPECT_THAT(
        faultOf(R"("heigth - y")"),
        HasSubstr(
            R"(biomes.json:2: at character 1 of the density: there is no value or function "heigth"; did you mean "height"?)"));
    EXPECT_THAT(
        faultOf("[\"local a = 1\",\n\"a + noise3(x, z)\"]"),
        HasSubstr("biomes.json:3: at character 5 of line 2 of the density: noise3 takes 3 to 4 numbers"));
    EXPECT_THAT(faultOf(R"("(y + 1")"),
                HasSubstr("character 1 of the density: this bracket is never closed"));
    EXPECT_THAT(faultOf(R"("y < 40")"), HasSubstr("may be true or false"));
    EXPECT_THAT(faultOf(R"("")"), HasSubstr("a number or a name is missing at the end"));
    EXPECT_THAT(faultOf(R"-("noise2(x, z, y)")-"), HasSubstr("octaves"));
    EXPECT_THAT(faultOf('"' + std::string(100, '(') + '"'), HasSubstr("nested deeper than the limit of 64"));
    EXPECT_THAT(faultOf('"' + joined(std::vector<std::string>(300, "y"), "+") + '"'),
                HasSubstr("limit of 256 numbers and operations"));
    EXPECT_THAT(faultOf('"' + joined(std::vector<std::string>(7, "noise2(x, z, 8)"), "+") + '"'),
                HasSubstr("limit of 48 octaves"));
    EXPECT_THAT(faultOf('"' + std::string(5000, ' ') + "y\""), HasSubstr("limit of 4096 bytes"));
}

TEST_F(Density, AnyTextCompilesOrIsAFaultAndWhatIsNoNumberIsAir)
{
    checkProperty(2000, 1, [](Random& random, int) -> std::string {
        static constexpr std::string_view letters = "()-,.e9 \n\xff";
        std::string source = randomExpression(random, 2) + " / 0 ^ x + noise3(1e300 * y, 0 / 0, z)";
        for (int damage = random.below(3); damage > 0; --damage)
            anyOf(source, random) = anyOf(letters, random);
        try {
            const std::vector values = DensityProgram::compile(source).run(
                1, {std::array{-2}, std::array{5}, std::array{0.0F}, std::array{0, 8}});
            return std::ranges::all_of(values, [](float value) { return std::isfinite(value); }) ? ""
                                                                                                 : source;
        } catch (const DensityError& error) {
            return error.line >= 1 && error.column >= 1 ? "" : source;
        }
    });
}

TEST_F(Density, GroundIsWhereItIsAboveZeroAndEverySurfaceIsCovered)
{
    // It is linear between the points of the lattice.
    const std::shared_ptr game =
        generate(R"-("math.max(6.5 - math.abs(y - 40), 6.5 - math.abs(y - 100 - x / 4))")-", "",
                 R"("ores": [{"block": "ore", "perColumn": 30, "y": [30, 50]}],)");
    const Survey world = survey(game);
    std::map<std::string, std::array<int, 2>> counts;
    forEachCell([&](BlockPos pos) {
        const std::string& name = game->blocks.type(world.columns.block(pos)).name;
        const bool isGround = std::abs(pos.y - 40) < 6.5 || std::abs(pos.y - 100 - pos.x / 4.0) < 6.5;
        ASSERT_EQ(isAmong(name, " rock turf ore "), isGround) << pos.x << ", " << pos.y << ", " << pos.z;
        ++counts[name][pos.y > 70 ? 1 : 0];
    });
    EXPECT_EQ(counts["turf"], (std::array{64 * 64, 64 * 64}));
    EXPECT_GT(std::min({counts["trunk"][0], counts["trunk"][1], counts["weed"][0], counts["weed"][1],
                        counts["ore"][0]}),
              100);
}

TEST_F(Density, NoTreeFloatsOrIsCutAtABorderAndNoCaveMeetsTheSea)
{
    const std::shared_ptr game = generate(
        R"-("(52 - y) / 30 + noise3(x / 30, y / 20, z / 30, 2)")-", R"("water": "sea", "seaLevel": 44,)",
        R"("caves": {"worms": 12}, "dungeons": {"chance": 1, "wall": "ore"},)");
    const Survey world = survey(game);
    const auto is = [&](BlockPos pos, const char* names) {
        return isAmong(game->blocks.type(world.columns.block(pos)).name, names);
    };
    int trunks = 0;
    int water = 0;
    forEachCell([&](BlockPos pos) {
        if (is(pos, " trunk ")) {
            ++trunks;
            ASSERT_TRUE(is(pos.next(Face::Down), " trunk turf "));
            ASSERT_TRUE(is(pos.next(Face::Up), " trunk ") || std::ranges::none_of(sideFaces, [&](Face side) {
                            return is(pos.next(side), " air ");
                        }));
        }
        water += is(pos, " sea ") ? 1 : 0;
        for (const Face face : is(pos, " sea ") ? std::span(allFaces) : std::span<const Face>())
            ASSERT_TRUE(face == Face::Up || !is(pos.next(face), " air "))
                << pos.x << ", " << pos.y << ", " << pos.z;
    });
    EXPECT_GT(std::min(trunks, water), 50);
}

TEST_F(Density, GoldenHashHoldsForEveryVectorWidth)
{
    const std::shared_ptr game = generate(islands);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(hashText(survey(game, {}, 1).hash()), "516f255a445138fe") << hwy::TargetName(target);
        EXPECT_EQ(hashText(survey(game, {100'000'000, -625'000}, 1).hash()), "58894d9d3ff31ae5")
            << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_F(Density, APlayerStartsOnAnIslandOrACavesFloorAndASaveKeepsItsGround)
{
    for (const char* density :
         {islands, R"-("math.abs(y - 60) / 14 - 1 + noise3(x / 40, y / 40, z / 40)")-"}) {
        static_cast<void>(generate(density));
        start("");
        const Vec3 feet = world().positionOf(world().player);
        run(60);
        EXPECT_EQ(world().positionOf(world().player), feet);
        EXPECT_LT(feet.y, 110);
        const std::uint64_t ground = survey(world().game).hash();
        std::vector<std::string> notices;
        Simulation opened(
            loadState({stateToValue(simulation->keyframe(), {})}, *generate(R"("30 - y")"), notices).world, 2,
            workers);
        EXPECT_EQ(survey(opened.snapshot()->game).hash(), ground);
    }
}

TEST_F(Density, FromAfarAnIslandFloatsOverTheGroundUnderIt)
{
    const std::shared_ptr game = generate(R"-("math.max(20.5 - y, 6.5 - math.abs(y - 100))")-");
    const std::vector<FarPaint> paints(game->textures.size());
    const FarColumn far = farColumnOf(Column(ColumnSource(game, 7).blocks({})), game->blocks, paints, true);
    ASSERT_TRUE(far.floating);
    for (std::size_t index = 0; index < far.standing.size(); ++index) {
        EXPECT_EQ((*far.floating)[index].bottom, 94);
        EXPECT_NEAR((*far.floating)[index].height, 112, 5);
        EXPECT_NEAR(far.standing[index].height, 26, 5);
    }
}

} // namespace
} // namespace lapidary::test
