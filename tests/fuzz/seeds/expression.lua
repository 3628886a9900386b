(battle == nil or battle.kind ~= "sea") and action.verb == 'move' and not (winners[1] == [[red]] and vp < 0x1p4)
and all(areas, function(a) return not is_sea(a) or #action.origins > 1e2 end) and (function(...)
for i, p in ipairs(players) do local n <const>, t = -i, {x = 1; [2] = "\u{e9}\x41\z "} if p then goto on elseif n then break end ::on:: end
repeat t.x, y = t:f() until true while x do end for j = 1, 2 do end local function f() end end)() -- and round == 2
