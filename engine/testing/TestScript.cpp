#include "testing/TestScript.h"

#include "sim/Transaction.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/NameCheck.h"
#include "sim/rules/RuleRuns.h"
#include "sim/rules/VariableAccess.h"
#include "testing/TestControls.h"

namespace lapidary {

TestScript::TestScript(const Game& game, std::span<const LuaSource> files, Faults& faults)
    : m_book(game, m_faultsOfRules)
{
    std::int64_t budget = stepsToLoad;
    m_book.sandbox.run(budget, [this](lua_State* lua) { open(lua); });
    for (const LuaSource& file : files) {
        budget = stepsToLoad;
        const auto failure = m_book.sandbox.run(budget, [&](lua_State* lua) {
            Sandbox::load(lua, m_book.addChunk(file.place.file), file.text);
            lua_rawgeti(lua, LUA_REGISTRYINDEX, m_globals);
            lua_setupvalue(lua, -2, 1);
            lua_call(lua, 0, 0);
        });
        if (failure)
            faults.add(m_book.effectOf(*failure, file.place).diagnostic());
    }
}

void TestScript::open(lua_State* lua)
{
    lua_newtable(lua);
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, guarded<declare>, 1);
    lua_setfield(lua, -2, "test");
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    m_globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushTestControls(lua, &m_world);
    m_controls = luaL_ref(lua, LUA_REGISTRYINDEX);
}

int TestScript::declare(lua_State* lua)
{
    constexpr std::size_t mostTests = 10'000;
    auto& script = *static_cast<TestScript*>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (script.m_thread)
        throw Error("a test cannot declare another");
    if (script.m_tests.size() >= mostTests)
        throw Error("the game has more than the limit of " + std::to_string(mostTests) + " tests");
    if (lua_gettop(lua) < 2 || lua_gettop(lua) > 3 || !lua_isfunction(lua, -1))
        throw Error("write test(name, function(t) ... end), or test(name, options, function(t) ... end)");
    TestDeclaration test{
        takeText(lua, 1, "a test's name"), script.m_book.placeOf(Sandbox::framesOf(lua, 1), {}), {}};
    if (lua_gettop(lua) == 3)
        test.options = takeOptions(lua, 2, "level:string seed:any from:string started:boolean");
    test.function = luaL_ref(lua, LUA_REGISTRYINDEX);
    script.m_tests.push_back(std::move(test));
    return 0;
}

void TestScript::lint(std::span<const LuaSource> files, Faults& faults)
{
    std::vector known = m_book.knownNames(files);
    known.insert(std::ranges::lower_bound(known, "test"), "test");
    for (const LuaSource& file : files) {
        checkNamesInRules(file, *m_book.context.game, faults);
        lintSource(file, m_book.context, known, faults);
    }
}

void TestScript::begin(lua_State* lua, const TestDeclaration& test)
{
    m_thread = lua_newthread(lua);
    luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_rawgeti(m_thread, LUA_REGISTRYINDEX, test.function);
    lua_rawgeti(m_thread, LUA_REGISTRYINDEX, m_controls);
}

TestScript::Pause TestScript::resume(const TestDeclaration& test, TestWorld& world)
{
    m_world = &world;
    const std::uint64_t random = world.world().random;
    const Transaction undone(world.world());
    beginRun(m_book, world.world(), false);
    m_book.context.changeLog = &m_changes;

    Pause pause{.place = test.place};
    std::optional<Sandbox::Failure> ofTest;
    std::int64_t budget = stepsToLoad;
    const auto ofWriting = m_book.sandbox.run(budget, [&](lua_State* lua) {
        const int arguments = m_thread ? 0 : 1;
        if (!m_thread)
            begin(lua, test);
        Sandbox::restartCount(m_thread);
        int results = 0;
        const int status = lua_resume(m_thread, lua, arguments, &results);
        if (status != LUA_OK && status != LUA_YIELD) {
            ofTest = Sandbox::failureOf(m_thread, status);
            return;
        }
        if (status == LUA_YIELD)
            pause = {results > 0 ? Pause::Kind::Wait : Pause::Kind::Reopen,
                     results > 0 ? lua_tointeger(m_thread, -1) : 0,
                     m_book.placeOf(Sandbox::framesOf(m_thread, 1), test.place)};
        lua_pop(m_thread, results);
        returnVariables(lua);
    });
    if (const auto& failure = ofTest ? ofTest : ofWriting)
        return {.kind = Pause::Kind::Failed, .failure = m_book.effectOf(*failure, pause.place)};
    if (world.world().random != random)
        m_changes.addRandom(world.world().random);
    if (Value changes = m_changes.take(); !changes.isNothing())
        world.send({.kind = actions::changes, .value = std::move(changes)});
    return pause;
}

} // namespace lapidary
