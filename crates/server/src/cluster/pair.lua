-- Does what queue.rs does, in one atomic step. A member is "player:room", and its score is a rating.
local queue, seeker, rating, spread = KEYS[1], ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local function player(member)
  return string.match(member, "^[^:]*")
end

redis.call("ZREM", queue, seeker)
local rival, least_gap = nil, spread + 1
for _, side in ipairs({ { "ZRANGEBYSCORE", rating + spread }, { "ZREVRANGEBYSCORE", rating - spread } }) do
  local found = redis.call(side[1], queue, rating, side[2], "WITHSCORES", "LIMIT", 0, 8)
  for index = 1, #found, 2 do
    local gap = math.abs(tonumber(found[index + 1]) - rating)
    if gap < least_gap and player(found[index]) ~= player(seeker) then
      rival, least_gap = found[index], gap
    end
  end
end
if rival then
  redis.call("ZREM", queue, rival)
  return string.match(rival, "[^:]*$")
end
redis.call("ZADD", queue, rating, seeker)
return false
