@AccessControl.authorizationCheck: #NOT_REQUIRED
define view entity {{P}}I_HEADCOUNT
  with parameters
    P_KeyDate : abap.dats
  as select from {{P}}I_POSTING_ON( P_Day: $parameters.P_KeyDate ) as Posting
{
  key Posting.CostCenter,
      sum( cast( case Posting.PostingKind when 'S' then 1 else 0 end as abap.int4 ) ) as Headcount,
      sum( Posting.SharePercent ) as CapacityPercent
}
where Posting.IsLocked <> 'X'
group by Posting.CostCenter
