-- Turns Lua's standard library into the one that rules get. What is not kept here is gone.
local native = ...
local length, spend, sortedKeys, toText = native.length, native.spend, native.sortedKeys, native.toText
local error, select, type, rawNext = error, select, type, next
local concat, pack, unpack = table.concat, table.pack, table.unpack
local rawFind, rawFormat, rawGsub, rawRep = string.find, string.format, string.gsub, string.rep
local rawByte, rawToNumber, toPlace = string.byte, tonumber, native.toPlace

local makeVector = vec

local function keepOnly(library, names)
    for name in rawNext, library do
        if not rawFind(" " .. names .. " ", " " .. name .. " ", 1, true) then
            library[name] = nil
        end
    end
end
keepOnly(_G, "__length __power assert error ipairs math select string table type utf8 vec")
keepOnly(math, "abs ceil deg floor fmod huge max maxinteger min mininteger modf pi rad sqrt tointeger type ult")
keepOnly(string, "char find gmatch gsub len lower match reverse sub upper")
keepOnly(table, "pack")

-- Lua's own order of keys changes from run to run.
function pairs(of)
    local contents, keys = sortedKeys(of)
    local place = 0
    return function()
        for index = place + 1, length(keys) do
            local key = keys[index]
            if contents[key] ~= nil then
                place = index
                return key, contents[key]
            end
        end
    end
end

-- It sorts the keys once for each walk. A key whose field has been cleared keeps its place in that order.
function next(of, after)
    local walks = native.traversals()
    if after == nil then
        local key, value = native.firstKey(of)
        walks[of] = nil
        if key == nil then
            return nil
        end
        return key, value
    end
    local walk = walks[of]
    if not (walk and walk.places[after]) then
        local contents, keys = sortedKeys(of, after)
        walk = { contents = contents, keys = keys, places = {} }
        for place, key in rawNext, keys do
            walk.places[key] = place
        end
        walks[of] = walk
    end
    for place = walk.places[after] + 1, #walk.keys do
        local key = walk.keys[place]
        if walk.contents[key] ~= nil then
            return key, walk.contents[key]
        end
    end
    return nil
end

tostring = toText

-- Adds how `print` shows a value to a list of pieces. Past a depth of 4 and 400 pieces, it leaves the rest out.
local function show(value, depth, pieces)
    local shape = native.shapeOf(value)
    if shape == "entity" then
        pieces[#pieces + 1] = native.entityText(value)
    elseif type(value) == "string" and depth > 0 then
        pieces[#pieces + 1] = rawGsub(rawFormat("%q", value), "\\\n", "\\n")
    elseif shape ~= "table" then
        pieces[#pieces + 1] = toText(value)
    else
        pieces[#pieces + 1] = "{"
        local count = 0
        for key, part in pairs(value) do
            pieces[#pieces + 1] = count > 0 and ", " or ""
            count = count + 1
            if depth >= 4 or #pieces > 400 then
                pieces[#pieces + 1] = "..."
                break
            elseif type(key) == "string" and rawFind(key, "^[%a_][%w_]*$") then
                pieces[#pieces + 1] = key .. " = "
            elseif key ~= count then
                pieces[#pieces + 1] = "["
                show(key, depth + 1, pieces)
                pieces[#pieces + 1] = "] = "
            end
            show(part, depth + 1, pieces)
        end
        pieces[#pieces + 1] = "}"
    end
    return pieces
end

function print(...)
    local parts = pack(...)
    for index = 1, parts.n do
        parts[index] = concat(show(parts[index], 0, {}))
    end
    native.log(concat(parts, " "))
end

math.random, math.sin, math.cos, math.atan, math.exp = native.random, native.sin, native.cos, native.atan, native.exp
function math.tan(x) return native.sin(x) / native.cos(x) end
function math.asin(x) return native.atan(x, math.sqrt(1 - x * x)) end
function math.acos(x) return native.atan(math.sqrt(1 - x * x), x) end

function math.log(x, base)
    local result = native.ln(x) / (base == nil and 1 or native.ln(base))
    -- As in Lua, the powers of 2 and of 10 give whole numbers.
    local whole = (result + 0.5) // 1
    return (base == 2 or base == 10) and native.power(base, whole) == x and whole or result
end

function string.format(form, ...)
    if rawFind(rawGsub(form, "%%%%", ""), "%%[-+ #%d.]*p") then
        error("%p shows an address, which differs from run to run")
    end
    local parts = pack(...)
    for index = 1, parts.n do
        local kind = type(parts[index])
        if kind == "table" or kind == "function" or kind == "userdata" then
            parts[index] = toText(parts[index])
        end
    end
    return rawFormat(form, unpack(parts, 1, parts.n))
end

-- The budget counts Lua's instructions, and not the loops of its library. So those are charged for, or done in Lua.
function string.rep(text, count, between)
    spend(count)
    return rawRep(text, count, between)
end

function string.byte(text, first, last)
    spend(last and #toText(text) or 0)
    return rawByte(text, first, last)
end

function tonumber(...)
    spend(type((...)) == "string" and #(...) / 8 or 0)
    return rawToNumber(...)
end

for _, name in ipairs { "codepoint", "len", "offset" } do
    local read = utf8[name]
    utf8[name] = function(text, ...)
        spend(#toText(text) / 8)
        return read(text, ...)
    end
end

-- The ways to share a text out among a pattern's start and its repeats bound its backtracking.
local function waysToMatch(size, pattern)
    local bare = rawGsub(rawGsub(rawGsub(pattern, "%%b..", "x*"), "%%.", "x"), "%[.[^%]]*%]", "x")
    local _, repeats = rawGsub(bare, "[-*+?]", "")
    local ways = 1.0
    for count = 1, repeats + (rawFind(pattern, "^^") and 0 or 1) do
        ways = ways * (size + count) / count
    end
    return ways
end

for _, name in ipairs { "find", "gmatch", "gsub", "match" } do
    local search = string[name]
    string[name] = function(text, pattern, ...)
        local size = #toText(text)
        local ways = name == "find" and select(2, ...) and 0 or waysToMatch(size, pattern)
        if ways > 1e9 then
            error("this pattern has too many repeats for so long a text: it could match in over 1000000000 ways; "
                .. "match it in smaller steps")
        end
        spend(ways / 1000 + size * #toText(pattern) / 64)
        return search(text, pattern, ...)
    end
end

function table.concat(list, between, first, last)
    last = last == nil and length(list) or last
    spend(last - (first or 1.0) + 0.0)
    return concat(list, between, first, last)
end

function table.unpack(list, first, last)
    last = last == nil and length(list) or last
    spend(last - (first or 1.0) + 0.0)
    return unpack(list, first, last)
end

local function lengthOfList(list)
    if type(list) ~= "table" then
        error("a list is needed here, not " .. type(list))
    end
    return length(list)
end

function table.insert(list, ...)
    local count, given = lengthOfList(list), select("#", ...)
    if given == 1 then
        list[count + 1] = ...
        return
    elseif given ~= 2 then
        error("write table.insert(list, value) or table.insert(list, place, value)")
    end
    local place, value = toPlace((...)), select(2, ...)
    if place < 1 or place > count + 1 then
        error("table.insert was given a place outside the list")
    end
    for index = count, place, -1 do
        list[index + 1] = list[index]
    end
    list[place] = value
end

function table.remove(list, place)
    local count = lengthOfList(list)
    place = place == nil and count or toPlace(place)
    if place ~= count and (place < 1 or place > count + 1) then
        error("table.remove was given a place outside the list")
    end
    local removed = list[place]
    for index = place, count do
        list[index] = list[index + 1]
    end
    return removed
end

function table.move(list, first, last, place, target)
    first, last, place, target = toPlace(first), toPlace(last), toPlace(place), target == nil and list or target
    lengthOfList(list)
    lengthOfList(target)
    local from, to, step = 0, last - first, 1
    if target == list and place > first then
        from, to, step = to, from, -1
    end
    for offset = from, to, step do
        target[place + offset] = list[first + offset]
    end
    return target
end

-- A merge sort, which keeps equal entries in their order. Lua's own picks its pivots by the clock.
function table.sort(list, before)
    before = before or function(a, b) return a < b end
    local count, width = lengthOfList(list), 1
    while width < count do
        for start = 1, count - width, 2 * width do
            local left = {}
            for index = 1, width do
                left[index] = list[start + index - 1]
            end
            local taken, right, stop = 0, start + width, math.min(start + 2 * width, count + 1)
            while taken < width do
                local place = right - width + taken
                if right < stop and before(list[right], left[taken + 1]) then
                    list[place], right = list[right], right + 1
                else
                    list[place], taken = left[taken + 1], taken + 1
                end
            end
        end
        width = 2 * width
    end
end

function table.copy(value)
    if type(value) ~= "table" then
        return value
    end
    local copy = native.shapeOf(value) == "vector" and makeVector() or {}
    for key, part in pairs(value) do
        copy[key] = table.copy(part)
    end
    return copy
end

-- A run of a sequence is an event or a timer, with its next step and its data. So it is saved and rewound.
function sequence(name, steps)
    if type(steps) ~= "table" or length(steps) == 0 then
        error("write sequence(name, { step, ... }), where a step is a function or the seconds to wait")
    end
    for index, step in ipairs(steps) do
        if type(step) ~= "function" and not (type(step) == "number" and step >= 0) then
            error("step " .. index .. " of this sequence is neither a function nor the seconds to wait")
        end
    end
    native.declareSequence(name)
    on("sequenceStep", name, function(event)
        local index, data = event.step, event.data or {}
        while steps[index] and not native.isSequenceStopped(name) do
            local step = steps[index]
            if type(step) == "number" then
                return native.suspendSequence(name, index + 1, data, step)
            end
            local results = pack(step(data))
            local outcome = results[1]
            if results.n > 0 and not outcome and not native.isSequenceStopped(name) then
                return native.suspendSequence(name, index, data)
            elseif type(outcome) == "number" and not steps[outcome] then
                error("step " .. index .. " leads to step " .. outcome .. ", which this sequence lacks")
            end
            index = type(outcome) == "number" and outcome or index + 1
        end
    end)
end

-- For pushShowFunction.
return function(value) return concat(show(value, 1, {})) end
