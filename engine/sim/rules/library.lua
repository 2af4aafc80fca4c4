-- Turns Lua's standard library into the one that rules get. What is not kept here is gone.
local native = ...
local length, spend, sortedKeys, toText = native.length, native.spend, native.sortedKeys, native.toText
local error, select, type, rawNext = error, select, type, next
local concat, pack, unpack = table.concat, table.pack, table.unpack
local rawFind, rawFormat, rawGsub, rawRep = string.find, string.format, string.gsub, string.rep
local rawByte, rawToNumber = string.byte, tonumber

local function keepOnly(library, names)
    for name in rawNext, library do
        if not rawFind(" " .. names .. " ", " " .. name .. " ", 1, true) then
            library[name] = nil
        end
    end
end
keepOnly(_G, "__length __power assert error ipairs math select string table type")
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

function next(of, after)
    local found = after == nil
    for key, value in pairs(of) do
        if found then
            return key, value
        end
        found = key == after
    end
end

tostring = toText

function print(...)
    local parts = pack(...)
    for index = 1, parts.n do
        parts[index] = toText(parts[index])
    end
    native.log(concat(parts, " "))
end

math.random, math.sin, math.cos, math.atan, math.exp = native.random, native.sin, native.cos, native.atan, native.exp
function math.tan(x) return native.sin(x) / native.cos(x) end
function math.asin(x) return native.atan(x, math.sqrt(1 - x * x)) end
function math.acos(x) return native.atan(math.sqrt(1 - x * x), x) end
function math.log(x, base) return native.ln(x) / (base and native.ln(base) or 1) end

function string.format(form, ...)
    if rawFind(rawGsub(form, "%%%%", ""), "%%[-+ #%d.]*p") then
        error("%p shows an address, which differs from run to run")
    end
    local parts = pack(...)
    for index = 1, parts.n do
        parts[index] = type(parts[index]) == "number" and parts[index] or toText(parts[index])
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

function tonumber(text, base)
    spend(type(text) == "string" and #text / 8 or 0)
    return rawToNumber(text, base)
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
    last = last or length(list)
    spend(last - (first or 1.0) + 0.0)
    return concat(list, between, first, last)
end

function table.unpack(list, first, last)
    last = last or length(list)
    spend(last - (first or 1.0) + 0.0)
    return unpack(list, first, last)
end

function table.insert(list, place, ...)
    local count = length(list)
    if select("#", ...) == 0 then
        list[count + 1] = place
        return
    end
    if place < 1 or place > count + 1 then
        error("table.insert was given a place outside the list")
    end
    for index = count, place, -1 do
        list[index + 1] = list[index]
    end
    list[place] = ...
end

function table.remove(list, place)
    local count = length(list)
    place = place or count
    if place ~= count and (place < 1 or place > count + 1) then
        error("table.remove was given a place outside the list")
    end
    local removed = list[place]
    for index = place, count do
        list[index] = list[index + 1]
    end
    return removed
end

-- A merge sort, which keeps equal entries in their order. Lua's own picks its pivots by the clock.
function table.sort(list, before)
    before = before or function(a, b) return a < b end
    local count, width = length(list), 1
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
    local copy = {}
    for key, part in pairs(value) do
        copy[key] = table.copy(part)
    end
    return copy
end
