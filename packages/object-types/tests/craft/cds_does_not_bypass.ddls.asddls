define view entity ZEXAMPLE
  // The rows come from zitem.
  as select from ZI_ITEM as Item
    inner join   zitem   as Raw on Raw.id = Item.OrderId // finding: covers ZITEM
{
  key Item.OrderId,
      'zitem' as Origin
}
